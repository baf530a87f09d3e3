export * from "@tftrace/testing";
