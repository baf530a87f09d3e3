import { type Evidence, partitionPoint } from "@tftrace/core";
import { proxy, type Remote } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogReader } from "../../worker/log/reader.ts";
import { useAnswer } from "../use-answer.ts";
import type { Aim } from "./use-held-rows.ts";

/** What led to a line is above it, and what it says may go on below. */
const EYE_LEVEL = 0.3;

const NO_FILTERS = { address: "", query: "", onlyMatches: false };

/** Which rows the log shows, and which of them is the current one: the place that was asked for, or a match. */
export function useLog(log: Remote<LogReader>) {
  const [filters, setFilters] = useState(NO_FILTERS);
  const [current, setCurrent] = useState<number>();
  const [aim, setAim] = useState<Aim>({ id: 0, share: 0 });
  /** The ids of the first and the last row in sight, or of the one that is about to be. */
  const sight = useRef({ top: 0, bottom: 0 });
  const { address, query, onlyMatches } = filters;
  const answer = useAnswer(
    async (onProgress) => ({ ...(await log.select(address, query, proxy(onProgress))), query }),
    [address, query],
  );
  const { rows, matches, query: searched } = answer.value ?? {};
  const ids = onlyMatches && searched ? matches : rows;

  const currentInSight = () =>
    current !== undefined && current >= sight.current.top && current <= sight.current.bottom ? current : undefined;

  function goTo(id: number | undefined): void {
    if (id === undefined) return;
    sight.current = { top: id, bottom: id };
    setCurrent(id);
    setAim({ id, share: EYE_LEVEL });
  }

  /** So that rows which are drawn anew are those that were being read. */
  function keepPlace(): void {
    const id = currentInSight();
    setAim(id === undefined ? { id: sight.current.top, share: 0 } : { id, share: EYE_LEVEL });
  }

  /** The first match from a row on, or with `-1` the last before it. A search goes round. */
  const matchFrom = (id: number, step: 0 | -1 = 0) =>
    matches?.at((partitionPoint(matches, (match) => match < id) + step) % matches.length);

  useLayoutEffect(() => goTo(matchFrom(aim.id)), [searched]);

  return {
    filters,
    filter(changed: Partial<typeof filters>): void {
      keepPlace();
      setFilters((old) => ({ ...old, ...changed }));
    },
    answer,
    keepPlace,
    pager: ids && {
      ids,
      aim,
      current,
      query,
      fetch: (wanted: number[]) => log.rows(wanted),
      onAim: setAim,
      onSight(top: number, bottom: number): void {
        sight.current = { top, bottom };
      },
    },
    /** From 1, or 0 where the current row is none. */
    matchNumber: current === undefined ? 0 : (matches?.indexOf(current) ?? -1) + 1,
    next: () => goTo(matchFrom((currentInSight() ?? sight.current.top - 1) + 1)),
    previous: () => goTo(matchFrom(currentInSight() ?? sight.current.top, -1)),
    /** Among all rows, since a filter could hide it. A failure is told by `answer`. */
    async show({ line, column }: Evidence): Promise<void> {
      setFilters(NO_FILTERS);
      goTo(await log.rowAt({ line, column }).catch(() => undefined));
    },
  };
}
