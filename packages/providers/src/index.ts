import { definePlugin } from "@tftrace/core";
import { aws } from "./aws/index.ts";
import { azapi } from "./azure/azapi.ts";
import { azurerm } from "./azure/azurerm.ts";
import { github } from "./github.ts";
import { google } from "./google/index.ts";
import { helm } from "./kubernetes/helm.ts";
import { kubernetes } from "./kubernetes/index.ts";
import { sdkHttp } from "./sdk/http.ts";
import { mutexes } from "./sdk/mutexes.ts";
import { protocol } from "./sdk/protocol.ts";
import { retryableHttp } from "./sdk/retryable-http.ts";
import { waiters } from "./sdk/waiters.ts";

export default definePlugin({
  name: "@tftrace/providers",
  apiVersion: 1,
  // The first to claim a record has it, so a provider's own entry stands before that of the SDK which it is built on.
  providers: [
    aws,
    azurerm,
    azapi,
    github,
    google,
    kubernetes,
    helm,
    protocol,
    sdkHttp,
    retryableHttp,
    waiters,
    mutexes,
  ],
});
