#!/usr/bin/env node
import { compileCommand, runCommand } from "./script.ts";

/** Only a long read gains by these, and a change of flags voids the bytecode of whatever Node has yet to load. */
const TUNING_DELAY_MS = 300;
const COLLECTOR_FLAGS = [
  // With memory to spare, V8 lets garbage grow to several times the live heap.
  "--heap-growing-percent=20",
  // Having seen some records outlive a collection, it would make all later ones in the old space.
  "--no-allocation-site-pretenuring",
];

setTimeout(
  () => process.getBuiltinModule("node:v8").setFlagsFromString(COLLECTOR_FLAGS.join(" ")),
  TUNING_DELAY_MS,
).unref();

runCommand(compileCommand(import.meta.dirname), import.meta);
