// The thread that `ScoutThread` starts. It says once that it is ready, and then answers each piece with its survey.
import { parentPort } from "node:worker_threads";
import { surveyor } from "@tftrace/pipeline/internal";
import { registryWith } from "./setup/built-ins.ts";

void registryWith([]).then((registry) => {
  let survey: ReturnType<typeof surveyor> | undefined;
  parentPort?.on("message", ([text, firstLine]: [string, number]) => {
    survey ??= surveyor(registry, firstLine);
    parentPort?.postMessage(survey(text));
  });
  parentPort?.postMessage("ready");
});
