#!/usr/bin/env node
import { tuneCollector } from "./collector.ts";
import { compileCommand, runCommand } from "./script.ts";

tuneCollector();
runCommand(compileCommand(import.meta.dirname), import.meta);
