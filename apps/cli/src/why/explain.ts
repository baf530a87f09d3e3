import type { Run } from "@tftrace/core";
import type { TerminalStyle } from "../io/terminal.ts";
import { Layout, page } from "../terminal/layout.ts";
import { chainSections } from "./chain.ts";
import { findSubject } from "./find.ts";
import { storySections } from "./story.ts";

/** One resource's story, or the chain by which it depends on another. */
export function explain(run: Run, address: string, other: string | undefined, style: TerminalStyle): string {
  const layout = new Layout(style);
  const subject = findSubject(run, address);
  return page(
    other === undefined
      ? storySections(run, subject, layout)
      : chainSections(run, subject, findSubject(run, other), layout),
  );
}
