import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-sarif", apiVersion: 1 });
