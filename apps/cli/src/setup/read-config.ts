import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { TftraceError } from "@tftrace/core";
import { checkAgainst, describeCause } from "@tftrace/pipeline/internal";
import schema from "../../schemas/config.schema.json" with { type: "json" };
import { describeSystemError } from "../io/system-error.ts";
import type { Config } from "./config-type.ts";
import { importDefault } from "./load-module.ts";

export async function readConfig(file: string): Promise<Config> {
  try {
    const text = new TextDecoder().decode(await readFile(file));
    const config: unknown = file.endsWith(".json") ? JSON.parse(text) : await importDefault(resolve(file));
    if (config === undefined) throw new Error("it has no default export.");
    const fault = await checkAgainst(schema, config);
    if (fault) throw new Error(`${fault}.`);
    return config as Config;
  } catch (cause) {
    const reason = describeSystemError(cause) ?? describeCause(cause);
    throw new TftraceError("usage", `Cannot use the config file ${file}: ${reason}`, { cause });
  }
}
