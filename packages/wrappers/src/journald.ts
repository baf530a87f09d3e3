import type { LineHandler, WrapperContext } from "@tftrace/core";

const BLOB = /(?:^|: )\[[\d.]+[BKM] blob data\]$/;
const WARNING =
  'journalctl has put "blob data" in place of lines that have colour codes, so work and errors may be missing. Run it with --all.';

/** Leaves out what journalctl prints for a line that it will not show. It would read as part of the line before. */
export function journald({ pass, warn }: WrapperContext): LineHandler {
  let hasWarned = false;
  return {
    line(line) {
      if (!line.text.endsWith(" blob data]") || !BLOB.test(line.text)) return pass(line);
      if (!hasWarned) warn(WARNING, line);
      hasWarned = true;
    },
    isIdle: () => true,
  };
}
