import type { LineHandler, WrapperContext } from "@tftrace/core";
import { withoutEscapes } from "../escapes.ts";
import { Banner } from "./banner.ts";
import { WrappedLines } from "./wrapped-lines.ts";

/** Terraform never writes it. A copy of a terminal's screen does, and there the codes took no room. */
const DEFAULT_COLOUR = "\x1b[39m";

/** Undoes what Windows PowerShell does to standard error. Colour codes count towards the width, so it needs them. */
export function powerShell(context: WrapperContext): LineHandler {
  const wrapped = new WrappedLines(context);
  const banner = new Banner(
    (line) => wrapped.line(line),
    () => wrapped.expect(),
  );
  let isScreen = false;
  return {
    line(line) {
      isScreen ||= line.text.includes(DEFAULT_COLOUR);
      banner.line(isScreen ? withoutEscapes(line) : line);
    },
    end() {
      banner.end();
      wrapped.end();
    },
    isIdle: () => banner.isIdle() && wrapped.isIdle(),
  };
}
