import type { SecretFinder } from "@tftrace/core";
import { readBytes } from "../bytes.ts";

export const byteLists: SecretFinder = {
  name: "byte-lists",
  description: "Text that Go printed as a list of numbers, in which no other finder could see a secret.",
  // In decimal, only JSON can be told from other numbers: these spell `{"` and `[{"`.
  keywords: ["[]uint8{", "[]byte{", "[123 34 ", "[91 123 34 "],
  *find({ text, offsets }) {
    let covered = 0;
    for (const at of offsets) {
      const bytes = at < covered ? undefined : readBytes(text, at);
      if (!bytes) continue;
      covered = bytes.end;
      yield { ...bytes, grade: "opaque" };
    }
  },
};
