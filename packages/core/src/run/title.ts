import type { Run } from "../model/report.ts";

const TOOLS = { terraform: "Terraform", opentofu: "OpenTofu" };

/** `Terraform 1.15.5 apply in network`, with as many of those parts as the log gives. */
export function runTitle({ tool, version, command, unit }: Pick<Run, "tool" | "version" | "command" | "unit">): string {
  return [tool && TOOLS[tool], version, command ?? "run", unit && `in ${unit}`].filter(Boolean).join(" ");
}
