import fc from "fast-check";
import { test } from "vitest";
import { survivesDamage } from "./mutate.ts";

test("damaged logs give a valid report or a clear refusal", () => fc.assert(survivesDamage, { seed: 1, numRuns: 120 }));
