import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/parser-console", apiVersion: 1 });
