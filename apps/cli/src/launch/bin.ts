#!/usr/bin/env node
import { tuneEngine } from "./engine.ts";
import { compileCommand, runCommand } from "./script.ts";

const script = compileCommand(import.meta.dirname);
tuneEngine();
runCommand(script, import.meta);
