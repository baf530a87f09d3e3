import { definePlugin } from "@tftrace/core";

export default definePlugin({ name: "@tftrace/transforms", apiVersion: 1 });
