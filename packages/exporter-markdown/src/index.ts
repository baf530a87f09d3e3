import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-markdown", apiVersion: 1 });
