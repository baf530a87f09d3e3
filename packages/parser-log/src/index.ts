import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/parser-log", apiVersion: 1 });
