const LOOK_EVERY_MS = 100;

interface Step {
  seconds: number;
  /** Of resident memory, in a process that is busy. */
  megabytes: number;
  flags: string;
}

/** Later versions have another compiler between the two of Node 20, and lack some of these flags. */
const inNode20 = (flags: string) => (process.versions.v8.startsWith("11.") ? flags : "");

/** V8's flags, in order, each with the time and the size of the process from which it pays. */
const STEPS: readonly Step[] = [
  // A pattern would be compiled twice, the first time for a single use.
  { seconds: 0, megabytes: 0, flags: "--regexp-tier-up-ticks=0" },
  // V8 would optimise more functions than it has time for, and a short run would wait at its end for the last.
  { seconds: 0, megabytes: 0, flags: inNode20("--interrupt-budget=200000") },
  // Each stage would be compiled anew into all those that call it, which keeps the second core busy for the whole log.
  { seconds: 0, megabytes: 0, flags: inNode20("--max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling") },
  // V8 would begin a full collection as soon as one young generation more could fill the old, even in a tenth of a second.
  { seconds: 0, megabytes: 0, flags: inNode20("--incremental-marking-hard-trigger=90") },
  // With memory to spare, V8 lets garbage grow to several times the live heap.
  { seconds: 0.2, megabytes: 0, flags: "--heap-growing-percent=20" },
  // Having seen some records outlive a collection, it would make all later ones in the old space.
  { seconds: 0.2, megabytes: 0, flags: "--no-allocation-site-pretenuring" },
  // In a long run, late collections would cost about 10 MB.
  { seconds: 1, megabytes: 0, flags: inNode20("--incremental-marking-hard-trigger=0") },
  // This gives back most of the young generation's 32 MB, for a quarter more time.
  // With a scout's thread, a process of ordinary size is above this only until its first full collection.
  { seconds: 1.5, megabytes: 163, flags: "--optimize-for-size" },
  // Beside a graph of this size, that is no longer worth it.
  { seconds: 1.5, megabytes: 230, flags: "--no-optimize-for-size" },
];

/** One that follows a run mostly waits, and should rather leave the processor to Terraform. */
const isBusy = () => process.cpuUsage().user / 1e6 >= process.uptime() / 2;

const isDue = ({ seconds, megabytes }: Step) =>
  process.uptime() >= seconds && (megabytes === 0 || (isBusy() && process.memoryUsage.rss() >= megabytes * 2 ** 20));

/** Tunes V8 for a short run, and then for a long and a large one as this turns out to be that. Saved bytecode is void after it. */
export function tuneEngine(): void {
  // The command always loads this module and the streams behind it, so it does that while their bytecode holds.
  process.getBuiltinModule("node:child_process");
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  const steps = [...STEPS];
  const advance = () => {
    for (; steps[0] && isDue(steps[0]); steps.shift()) setFlagsFromString(steps[0].flags);
    if (steps.length > 0) setTimeout(advance, LOOK_EVERY_MS).unref();
  };
  advance();
}
