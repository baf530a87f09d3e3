import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-dot", apiVersion: 1 });
