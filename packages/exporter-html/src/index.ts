import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/exporter-html", apiVersion: 1 });
