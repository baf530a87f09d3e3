import { defineAnalyzer, isGapAtEnd, isStalled } from "@tftrace/core";
import { withTimes } from "../open-work.ts";
import { firstPlaces, prose } from "../wording.ts";
import { addressesOf, workInHand } from "../work-in-hand.ts";

export const truncatedLog = defineAnalyzer({
  name: "truncated-log",
  level: "note",
  description: "The log was cut, so part of the run is unknown.",
  help: "Web pages and CI systems cut long logs, and a killed command leaves its log unfinished. What tftrace reports holds up to the cut. Get the whole file, such as a gist's raw view, or write it with TF_LOG_PATH.",

  *analyze({ run }) {
    // That a stalled run's log stops is no news.
    const cuts = run.gaps.filter((gap) => gap.kind === "truncated" && !(isStalled(run) && isGapAtEnd(gap, run)));
    if (cuts.length === 0) return;
    const working = isStalled(run) || run.interrupt ? [] : workInHand(run).working;
    const capture = cuts.find((cut) => cut.capture)?.capture;
    yield {
      message: prose(
        ...cuts.map(({ message }) => message),
        working.length > 0 && `At work then: ${withTimes(run, working)}.`,
      ),
      affected: addressesOf(working),
      advice: capture ? `Capture with ${capture}.` : "Get the whole log, if there is more of it.",
      evidence: firstPlaces(cuts.map(({ evidence }) => evidence ?? run.end)),
    };
  },
});
