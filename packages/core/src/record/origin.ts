import type { LogRecord } from "../model/record.ts";
import { wordField } from "./fields.ts";

const PROVIDER_BINARY = /terraform-provider-([\w-]+?)(?:_v(\d[\w.+-]*?)(?:_x\d+)?)?(?:\.exe)?(?=[\s":\]]|$)/;

const TYPE_KEYS = [
  "tf_resource_type",
  "tf_data_source_type",
  "tf_ephemeral_resource_type",
  "tf_action_type",
  "tf_list_resource_type",
];

/** The name and version in `terraform-provider-aws_v5.1.0_x5`, wherever that stands in the text. */
export function parseProviderBinary(text: string): { name: string; version?: string } | undefined {
  const [, name, version] = PROVIDER_BINARY.exec(text) ?? [];
  return name === undefined || name === "unknown" ? undefined : { name, version };
}

/** Lines come in stretches from one provider, whose name is then not parsed again. */
let writer: { plugin?: string | undefined; provider?: string | undefined } = {};

/** Which provider wrote a record, and as part of which call. Spread it into an event. */
export function originOf(record: LogRecord): {
  provider?: string;
  callId?: string;
  rpc?: string;
  resourceType?: string;
} {
  const { plugin } = record;
  if (writer.plugin !== plugin) writer = { plugin, provider: parseProviderBinary(plugin ?? "")?.name };
  const callId = wordField(record, "tf_req_id");
  const rpc = wordField(record, "tf_rpc");
  let resourceType: string | undefined;
  for (const key of TYPE_KEYS) resourceType ??= wordField(record, key);
  return { provider: writer.provider, callId, rpc, resourceType };
}
