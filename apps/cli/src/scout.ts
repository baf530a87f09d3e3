// The thread that `ScoutThread` starts. It answers each batch of texts with its survey.
import { parentPort } from "node:worker_threads";
import { surveyor, type Texts } from "@tftrace/pipeline/internal";
import { registryWith } from "./setup/built-ins.ts";

const survey = surveyor(await registryWith([]));
parentPort?.on("message", (texts: Texts) => parentPort?.postMessage(survey(texts)));
