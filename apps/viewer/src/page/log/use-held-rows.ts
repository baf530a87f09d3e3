import { partitionPoint } from "@tftrace/core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row } from "../../worker/log/masked-log.ts";

const HELD = 300;
/** Others are fetched when no more than this many lie beyond those in sight. */
const SPARE = 50;

/** A row to bring into sight, at this share of the way from the top to the bottom. Each request is a new object. */
export interface Aim {
  id: number;
  share: number;
}

export interface RowList {
  ids: Uint32Array;
  aim: Aim;
  fetch(ids: number[]): Promise<Row[]>;
  /** Is told the ids of the first and the last row in sight. */
  onSight(top: number, bottom: number): void;
}

interface Held {
  /** The index of the first among `ids`. */
  first: number;
  rows: readonly Row[];
  /** Which request they answer. */
  turn: number;
  /** Puts the rows in place, once they are drawn. */
  settle?(list: HTMLElement): void;
}

const elementOf = (list: HTMLElement, id: number | undefined) => list.querySelector<HTMLElement>(`[data-id="${id}"]`);

/**
 * Holds a few hundred rows around those in sight, and exchanges them as the list scrolls. Rows wrap, so the height of
 * the whole is not known, and for a million of them it would be more than a browser allows.
 */
export function useHeldRows({ ids, aim, fetch, onSight }: RowList) {
  const list = useRef<HTMLOListElement>(null);
  const [held, setHeld] = useState<Held>({ first: 0, rows: [], turn: 0 });
  const [inSight, setInSight] = useState({ top: 0, bottom: 0 });
  const asked = useRef({ count: 0, isAnswered: true }).current;

  async function holdAround(index: number, placing: () => Held["settle"]): Promise<void> {
    const first = Math.max(0, Math.min(index - HELD / 2, ids.length - HELD));
    const turn = ++asked.count;
    asked.isAnswered = false;
    const rows = await fetch([...ids.subarray(first, first + HELD)]);
    if (turn === asked.count) setHeld({ first, rows, turn, settle: placing() });
  }

  /** The rows in sight, by their indices among those held. */
  function look({ children, scrollTop, clientHeight }: HTMLElement) {
    const above = (y: number) =>
      partitionPoint(children, (row) => row instanceof HTMLElement && row.offsetTop + row.offsetHeight <= y);
    return { top: above(scrollTop), bottom: above(scrollTop + clientHeight + 1) };
  }

  function stayPut(): Held["settle"] {
    const row = list.current?.children[look(list.current).top];
    const y = row?.getBoundingClientRect().top ?? 0;
    return (element) => row?.isConnected && element.scrollBy(0, row.getBoundingClientRect().top - y);
  }

  function onScroll(): void {
    if (!list.current || !asked.isAnswered) return;
    const { first, rows } = held;
    const { top, bottom } = look(list.current);
    setInSight({ top: first + top, bottom: first + bottom });
    const [topRow, bottomRow = rows.at(-1)] = [rows[top], rows[bottom]];
    if (topRow && bottomRow) onSight(topRow.id, bottomRow.id);
    const lacksEarlier = top < SPARE && first > 0;
    const lacksLater = rows.length - bottom < SPARE && first + rows.length < ids.length;
    // With both lacking, the window is taller than what is held, and no exchange would help.
    if (lacksEarlier !== lacksLater && bottom - top < HELD - 2 * SPARE)
      void holdAround(first + ((top + bottom) >> 1), stayPut);
  }

  useLayoutEffect(() => {
    const index = Math.min(
      partitionPoint(ids, (id) => id < aim.id),
      ids.length - 1,
    );
    void holdAround(index, () => (element) => {
      const row = elementOf(element, ids[index]);
      if (row) element.scrollTop = row.offsetTop - aim.share * Math.max(0, element.clientHeight - row.offsetHeight);
    });
  }, [ids, aim]);

  useLayoutEffect(() => {
    // Rows that were overtaken while they were drawn would ask for their own neighbours, in place of the newer aim.
    if (!list.current || !held.settle || held.turn !== asked.count) return;
    held.settle(list.current);
    asked.isAnswered = true;
    onScroll();
  }, [held]);

  return { list, rows: held.rows, inSight, onScroll };
}
