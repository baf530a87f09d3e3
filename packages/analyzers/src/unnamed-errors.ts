import type { RunError } from "@tftrace/core";
import type { Facts } from "./wording.ts";

/** The console of 0.12 and 0.13 names no resource. Where some failed without a word, such errors are theirs. */
export function unnamedErrors({ errors, resources }: Facts): RunError[] {
  const explained = new Set(errors.map(({ address }) => address));
  if (!resources.some(({ status, address }) => status === "failed" && !explained.has(address))) return [];
  return errors.filter(
    ({ address, vertex, effect, state, test, teardown }) => !(address ?? vertex ?? effect ?? state ?? test ?? teardown),
  );
}
