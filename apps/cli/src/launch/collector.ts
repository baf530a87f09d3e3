/** A shorter run gains nothing, and a change of flags voids the bytecode of whatever Node has yet to load. */
const LOOK_EVERY_MS = 250;

/** V8's flags, in order, each with the time and the resident memory from which it pays. */
const STEPS = [
  // With memory to spare, V8 lets garbage grow to several times the live heap.
  { seconds: 0, megabytes: 0, flags: "--heap-growing-percent=20" },
  // Having seen some records outlive a collection, it would make all later ones in the old space.
  { seconds: 0, megabytes: 0, flags: "--no-allocation-site-pretenuring" },
  // This gives back most of the young generation's 32 MB, for a quarter more time.
  { seconds: 4, megabytes: 150, flags: "--optimize-for-size" },
  // Beside a graph of this size, that is no longer worth it.
  { seconds: 4, megabytes: 230, flags: "--no-optimize-for-size" },
];

/** Trades time for memory as a read goes on and grows. */
export function tuneCollector(): void {
  const steps = [...STEPS];
  const isDue = ({ seconds, megabytes }: (typeof STEPS)[number]) =>
    process.uptime() >= seconds && process.memoryUsage.rss() >= megabytes * 2 ** 20;
  const timer = setInterval(() => {
    for (; steps[0] && isDue(steps[0]); steps.shift()) {
      process.getBuiltinModule("node:v8").setFlagsFromString(steps[0].flags);
    }
    if (steps.length === 0) clearInterval(timer);
  }, LOOK_EVERY_MS).unref();
}
