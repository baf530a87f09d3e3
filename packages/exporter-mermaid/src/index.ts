import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-mermaid", apiVersion: 1 });
