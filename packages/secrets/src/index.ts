import { definePlugin } from "@tftrace/core";
import { byteLists } from "./find/byte-lists.ts";
import { collections } from "./find/collections.ts";
import { commands } from "./find/commands.ts";
import { diffs } from "./find/diffs.ts";
import { fields } from "./find/fields.ts";
import { generated } from "./find/generated.ts";
import { headerRules } from "./find/header-rules.ts";
import { headers } from "./find/headers.ts";
import { identities } from "./find/identities.ts";
import { labelled } from "./find/labelled.ts";
import { maps } from "./find/maps.ts";
import { marks } from "./find/marks.ts";
import { outputs } from "./find/outputs.ts";
import { phrases } from "./find/phrases.ts";
import { privateKeys } from "./find/private-keys.ts";
import { protobuf } from "./find/protobuf.ts";
import { randomIds } from "./find/random-ids.ts";
import { relayedMaps } from "./find/relayed-maps.ts";
import { settings } from "./find/settings.ts";
import { tokens } from "./find/tokens.ts";
import { urls } from "./find/urls.ts";
import { strictLabels } from "./strict/labels.ts";
import { restatedEvents } from "./strict/restated.ts";

export default definePlugin({
  name: "@tftrace/secrets",
  apiVersion: 1,
  wrappers: [strictLabels],
  parsers: [restatedEvents],
  // The more specific come first: where two see the same value, the first names its kind.
  secrets: [
    settings,
    headers,
    privateKeys,
    tokens,
    urls,
    commands,
    randomIds,
    fields,
    labelled,
    phrases,
    headerRules,
    maps,
    collections,
    outputs,
    marks,
    relayedMaps,
    diffs,
    byteLists,
    protobuf,
    generated,
    identities,
  ],
});
