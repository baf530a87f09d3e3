import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/analyzers", apiVersion: 1 });
