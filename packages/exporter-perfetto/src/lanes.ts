export interface Interval {
  startMs: number;
  endMs: number;
}

/**
 * Puts each interval in a lane where it overlaps no other, using as few lanes as can be, and returns them by start.
 * An instant never shares a lane with an interval that starts with it, where it would pass for that interval's child.
 */
export function packLanes<T extends Interval>(intervals: readonly T[]): (T & { lane: number })[] {
  // An object that begins with a spread gets a shape of its own, which outweighs its fields.
  const byStart = intervals
    .map((interval) => ({ lane: -1, ...interval }))
    .sort((a, b) => a.startMs - b.startMs || b.endMs - a.endMs);
  const byEnd = byStart.toSorted((a, b) => a.endMs - b.endMs).values();
  const free: number[] = [];
  let lanes = 0;
  let next = byEnd.next();
  for (const interval of byStart) {
    for (; !next.done && next.value.lane >= 0 && next.value.endMs <= interval.startMs; next = byEnd.next()) {
      free.push(next.value.lane);
    }
    interval.lane = free.pop() ?? lanes++;
  }
  return byStart;
}
