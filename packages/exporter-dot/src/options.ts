import type { OptionsOf } from "@tftrace/core";

export const dotOptions = {
  type: "object",
  properties: {
    direction: {
      type: "string",
      enum: ["RL", "LR", "BT", "TB"],
      default: "RL",
      description: "Which way the arrows point: RL puts what is needed first on the left, BT on top",
    },
    theme: { type: "string", enum: ["light", "dark"], default: "light", description: "The colours" },
  },
  additionalProperties: false,
} as const;

export const svgOptions = {
  ...dotOptions,
  properties: {
    ...dotOptions.properties,
    limits: { type: "boolean", default: true, description: "Refuse a graph that would take long to lay out" },
  },
} as const;

export type DotOptions = OptionsOf<typeof dotOptions>;
export type SvgOptions = OptionsOf<typeof svgOptions>;
