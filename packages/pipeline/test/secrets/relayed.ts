import { Readable } from "node:stream";
import { registryWith } from "@tftrace/harness";
import { readLog, Secrets } from "../../src/internal.ts";

export const STAMP = "2025-01-01T10:00:00.000Z";
export const HEAD = `${STAMP} [INFO]  Terraform version: 1.9.0`;

export const WRITERS = {
  "a provider": (line) => `${STAMP} [DEBUG] provider.terraform-provider-kubectl: ${line}`,
  "a provider, with TF_LOG=json": (line) =>
    JSON.stringify({ "@level": "debug", "@message": line, "@module": "provider.kubectl", "@timestamp": STAMP }),
  "a provisioner": (line) => `terraform_data.a (local-exec): ${line}`,
  "a provisioner, with -json": (output, addr = 'terraform_data.a["x"]') =>
    JSON.stringify({
      "@level": "info",
      "@message": `${addr}: (local-exec): ${output}`,
      "@module": "terraform.ui",
      "@timestamp": STAMP,
      hook: { resource: { addr, module: "" }, provisioner: "local-exec", output },
      type: "provision_progress",
    }),
};

/** What masks a report or a listing, once the log has been read a record at a time. */
export async function maskerAfter(lines, plugins = []) {
  const registry = await registryWith(...plugins);
  const secrets = new Secrets(registry);
  for await (const batch of readLog(Readable.from([Buffer.from([HEAD, ...lines, ""].join("\n"))]), { registry })) {
    for (const { record } of batch) secrets.observe(record);
  }
  return secrets.masker();
}

export const maskedAfter = async (lines, text, plugins) => (await maskerAfter(lines, plugins)).mask(text);
