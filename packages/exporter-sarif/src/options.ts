import type { OptionsOf } from "@tftrace/core";

export const options = {
  type: "object",
  properties: {
    sourceRoot: {
      type: "string",
      default: ".",
      description: "The folder that Terraform ran in, from the root of the repository",
    },
    logPath: {
      type: "string",
      minLength: 1,
      description: "The log that results point at, if the input is a stream or a saved report",
    },
  },
  additionalProperties: false,
} as const;

export type Options = OptionsOf<typeof options>;
