import { analyze, render } from "../../../apps/cli/src/index.ts";
import { launchChromium } from "./chromium.ts";
import { fromRoot } from "./workspace.ts";

const report = await analyze(fromRoot("fixtures/logs/failure-tf-1.15.5-merged.log.gz"));
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1360, height: 1220 } });
await page.setContent(await render(report, { format: "html" }));
await page.locator(".finding .address").first().click();
await page.locator(".story").waitFor();
await page.mouse.move(0, 0);
const height = ((await page.locator("#resources").boundingBox())?.y ?? 0) - 8;
await page.screenshot({
  path: fromRoot("docs/images/page.png"),
  fullPage: true,
  clip: { x: 0, y: 0, width: 1360, height },
});
await browser.close();
