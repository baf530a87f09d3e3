import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-json", apiVersion: 1 });
