import { writeFileSync } from "node:fs";
import { describeSurface, SURFACE_FILE } from "./surface.ts";

writeFileSync(SURFACE_FILE, `${describeSurface().join("\n")}\n`);
