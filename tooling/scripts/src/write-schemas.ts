import { writeFileSync } from "node:fs";
import { generateSchemas } from "./schemas.ts";
import { fromRoot } from "./workspace.ts";

for (const [file, text] of generateSchemas()) writeFileSync(fromRoot(file), text);
