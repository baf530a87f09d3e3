import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-perfetto", apiVersion: 1 });
