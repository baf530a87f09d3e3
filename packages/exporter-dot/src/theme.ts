import type { Status } from "@tftrace/core";

export interface Paint {
  fill: string;
  stroke: string;
}

export interface Theme {
  background: string;
  text: string;
  muted: string;
  edge: string;
  critical: string;
  /** Nested modules take these in turn. */
  modules: readonly [Paint, Paint];
  resource: Paint;
  data: Paint;
  folded: Paint;
  value: Paint;
  statuses: Record<Status, Paint>;
}

const paint = (fill: string, stroke: string): Paint => ({ fill, stroke });

export const THEMES: Record<"light" | "dark", Theme> = {
  light: {
    background: "#ffffff",
    text: "#1f2328",
    muted: "#59636e",
    edge: "#818b98",
    critical: "#8250df",
    modules: [paint("#f6f8fa", "#d1d9e0"), paint("#eaeef2", "#c2cad3")],
    resource: paint("#ddf4ff", "#4a90d9"),
    data: paint("#ffffff", "#4a90d9"),
    folded: paint("#f1e8ff", "#8c6bc8"),
    value: paint("#ffffff", "#818b98"),
    statuses: {
      succeeded: paint("#dafbe1", "#2da44e"),
      failed: paint("#ffdcd7", "#cf222e"),
      unfinished: paint("#fff1b8", "#9a6700"),
      skipped: paint("#ffffff", "#818b98"),
      unknown: paint("#ffffff", "#818b98"),
    },
  },
  dark: {
    background: "#0d1117",
    text: "#f0f6fc",
    muted: "#9198a1",
    edge: "#7d8590",
    critical: "#c297ff",
    modules: [paint("#151b23", "#3d444d"), paint("#212830", "#4d5560")],
    resource: paint("#12294a", "#4493f8"),
    data: paint("#0d1117", "#4493f8"),
    folded: paint("#2a2145", "#a371f7"),
    value: paint("#0d1117", "#7d8590"),
    statuses: {
      succeeded: paint("#12301f", "#3fb950"),
      failed: paint("#4a1a1c", "#f85149"),
      unfinished: paint("#3d2e0a", "#d29922"),
      skipped: paint("#0d1117", "#7d8590"),
      unknown: paint("#0d1117", "#7d8590"),
    },
  },
};
