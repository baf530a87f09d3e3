import type { Shapes } from "./sieve.ts";

export const UUID = String.raw`[\da-f]{8}-[\da-f-]+`;
const TYPE = String.raw`[a-z]+(?:_[a-z]+(?:\d+[a-z]*)?)+`;

/** What the plugin SDKs add to each line, and nobody reads. */
export const SDK_ROUTINE: Shapes = {
  "@caller": String.raw`[\w.@+/-]+\.go:\d+`,
  "@module": "[a-z_.-]+",
  timestamp: String.raw`[\d:.TZ+-]+|"[\d:.TZ+-]+"`,
  tf_provider_addr: String.raw`[A-Za-z\d.-]+/[\w-]+/[a-z\d-]+`,
  tf_mux_provider: String.raw`"\*?[a-z\d]+\.[A-Za-z]+"`,
  tf_proto_version: String.raw`[\d.]+`,
};

/** The call that a line is part of. */
export const SDK_LABELS = {
  tf_req_id: UUID,
  tf_rpc: "[A-Z][A-Za-z]+",
  tf_resource_type: TYPE,
  tf_data_source_type: TYPE,
};
