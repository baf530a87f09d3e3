import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.ts";

const REPEATS = 7;

const [file] = process.argv.slice(2);
if (!file) throw new Error("Usage: npm run time-page -- FILE.html");
const url = pathToFileURL(resolve(process.env.INIT_CWD ?? ".", file)).href;

const click = (selector: string) => `document.querySelector('${selector}')?.click()`;
const ACTIONS = {
  "choose a resource": click(".lane"),
  "zoom the timeline": click('#timeline [aria-label="Zoom in"]'),
  "scroll the timeline": 'document.querySelector(".timeline")?.scrollBy(0, 20000)',
  "sort the table": click("th button"),
  "unfold a module": click('.node[aria-expanded="false"]'),
};

const browser = await launchChromium();
const times = new Map<string, number[]>();
const record = (name: string, ms: number) => times.set(name, [...(times.get(name) ?? []), ms]);
for (let repeat = 0; repeat < REPEATS; repeat++) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  // Processor time, unlike the clock, does not depend on what else the machine is doing.
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spentMs = async () => {
    await page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN) * 1000;
  };
  await page.goto(url);
  record("open", await spentMs());
  for (const [name, action] of Object.entries(ACTIONS)) {
    const before = await spentMs();
    await page.evaluate(action);
    record(name, (await spentMs()) - before);
  }
  await page.close();
}
await browser.close();

for (const [name, all] of times) {
  console.log(`${name}: ${all.toSorted((a, b) => a - b)[REPEATS >> 1]?.toFixed(0)} ms`);
}
