import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { indexArrays } from "../build/index-arrays.ts";
import { project } from "./built.ts";

/** Bodies of functions, each with whether some part of it is to be read by index. */
const CASES = {
  "nested loops with labels": [
    true,
    `const seen: number[] = [];
    rows: for (const row of [[1, 2], [3, 4], [5, 6]])
      for (const cell of row) if (cell === 2) continue rows; else if (cell === 5) break rows; else seen.push(cell);
    return seen;`,
  ],
  "an array that grows under its loop": [
    true,
    "const queue = [1]; for (const each of queue) if (each < 4) queue.push(each + 1); return queue;",
  ],
  "closures over each item": [
    true,
    "const all: (() => number)[] = []; for (let each of [1, 2]) all.push(() => each++); return all.map((get) => get());",
  ],
  "a loop over an expression with `in`": [
    true,
    'const box = { items: [1] }; for (const each of "items" in box ? box.items : []) return each;',
  ],
  "holes, defaults and nested patterns": [
    true,
    `const [, word, number = "none", ...others] = /(a)(1)?/.exec("a") ?? [];
    const [, first, second = "none"] = /(a)(1)?/.exec("a") ?? [];
    const [{ length }, [inner], ,] = ["xy", [3], 4] as const;
    return [word, number, others, first, second, length, inner];`,
  ],
  "a pattern as a parameter": [true, "return Object.entries({ a: 1 }).map(([key, value]) => key + value);"],
  "a set that passes for an array": [true, "for (const each of new Set([7]) as never as number[]) return each;"],
  "an object that passes for an array": [
    true,
    "try { for (const each of {} as number[]) return each; } catch (error) { return (error as Error).name; }",
  ],
  "sets and strings": [false, 'const [item] = new Set([1]); const [letter] = "😀"; return [item, letter];'],
  "a generator that is left early, typed or not": [
    false,
    `const steps: string[] = [];
    function* count() { try { yield 1; steps.push("more"); } finally { steps.push("closed"); } }
    for (const _ of count()) break;
    for (const _ of count() as any) break;
    for (const _ of count() as Iterable<number> | number[]) break;
    return steps;`,
  ],
  "promises in an array": [false, "for await (const each of [Promise.resolve(1)]) return each;"],
};

async function built(entry, plugins) {
  const { output } = await (await rolldown({ input: entry, plugins, treeshake: false })).generate({ format: "cjs" });
  const exports = {};
  new Function("exports", output[0].code)(exports);
  return exports.cases;
}

test("the build reads arrays by index, and nothing else, and changes no result", async () => {
  const members = Object.entries(CASES).map(([name, [, body]]) => `"${name}": async () => { ${body} }`);
  const entry = project({ "cases.ts": `export const cases = { ${members.join(",\n")} };` }).path("cases.ts");
  const plain = await built(entry, []);
  const indexed = await built(entry, [indexArrays(entry)]);
  for (const [name, [isIndexed]] of Object.entries(CASES)) {
    const expected = await plain[name]();
    expect(expected, name).toBeDefined();
    expect(await indexed[name](), name).toEqual(expected);
    expect(String(indexed[name]) !== String(plain[name]), name).toBe(isIndexed);
  }
});
