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
  // A task queued from an animation frame runs once that frame has been painted.
  const untilPainted = (action: string, since = "performance.now()") =>
    page.evaluate<number>(`new Promise((done) => {
      const start = ${since};
      ${action};
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    })`);
  await page.goto(url);
  record("open", await untilPainted("", "0"));
  for (const [name, action] of Object.entries(ACTIONS)) record(name, await untilPainted(action));
  await page.close();
}
await browser.close();

for (const [name, all] of times) {
  console.log(`${name}: ${all.toSorted((a, b) => a - b)[REPEATS >> 1]?.toFixed(0)} ms`);
}
