import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-har", apiVersion: 1 });
