import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/parser-graph", apiVersion: 1 });
