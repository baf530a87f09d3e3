import { type Browser, chromium } from "playwright-core";
import which from "which";

export const chromiumPath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find((path) => path !== null);

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error("There is no Chromium on PATH.");
  return chromium.launch({ executablePath: chromiumPath });
}
