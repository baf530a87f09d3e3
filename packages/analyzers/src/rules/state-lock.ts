import { defineAnalyzer } from "@tftrace/core";
import { prose } from "../wording.ts";

export const stateLock = defineAnalyzer({
  name: "state-lock",
  level: "error",
  description: "The state lock was refused, because another command holds it.",
  help: "Wait for the other command, or pass -lock-timeout to do so. Use force-unlock only once you know that its holder is gone: two writers can corrupt the state.",

  *analyze({ run }) {
    if (!run.stateLock) return;
    const { id, path, operation, who, created, evidence } = run.stateLock;
    const purpose = operation?.replace(/^OperationType/, "").toLowerCase();
    const holder = prose(
      who && `by ${who}`,
      purpose && `for ${purpose}`,
      created && `since ${created.replace(/\.\d+/, "")}`,
    );
    const command = run.tool === "opentofu" ? "tofu" : "terraform";
    yield {
      message: `The state${path ? ` ${path}` : ""} is locked ${holder || "by another command"}.`,
      subject: path,
      advice: `Wait for that command to end.${id ? ` If it is gone, run: ${command} force-unlock ${id}` : ""}`,
      evidence: [evidence],
    };
  },
});
