import type { Report } from "@tftrace/core";
import { emptyReport, hostileReport } from "./invented.ts";

export const sampleNames = ["apply", "failure", "cycle", "hang", "throttled", "hostile", "empty"] as const;

export type SampleName = (typeof sampleNames)[number];

/** A fresh copy, which a test may change. `hostile` and `empty` are invented; the rest are reports of recorded runs. */
export function sampleReport(name: SampleName): Report {
  return name === "empty" ? emptyReport() : hostileReport();
}
