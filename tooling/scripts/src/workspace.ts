import { join } from "node:path";

export const fromRoot = (...parts: string[]): string => join(import.meta.dirname, "../../..", ...parts);
