import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-otlp", apiVersion: 1 });
