// Loaded into the process that is measured.
import { readFileSync } from "node:fs";

// On Linux, `maxRSS` starts from the size of the parent that forked the process.
const peakKilobytes = () =>
  process.platform === "linux"
    ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]
    : process.resourceUsage().maxRSS;

process.on("exit", () => console.error(`peak ${peakKilobytes()}`));
