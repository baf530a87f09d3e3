import fc from "fast-check";
import { expect, test } from "vitest";
import { Keywords } from "../../src/secrets/keywords.ts";

// `╂` has the low byte of `B`, and `▂` shares its byte with `│`.
const texts = (options) => fc.string({ unit: fc.constantFrom(...'abAB@=" 1│▂╂'), ...options });

test("finds what a search for each keyword would, in any letter case", () => {
  const owners = fc.array(fc.array(texts({ minLength: 1, maxLength: 5 }), { maxLength: 3 }), { maxLength: 3 });
  fc.assert(
    fc.property(owners, texts({ maxLength: 80, size: "max" }), (lists, text) => {
      const found = new Keywords(lists).offsetsIn(text);
      const beginsAt = (at) => (word) => text.toLowerCase().startsWith(word.toLowerCase(), at);
      for (const [owner, words] of lists.entries()) {
        expect(found?.[owner] ?? []).toEqual([...Array(text.length).keys()].filter((at) => words.some(beginsAt(at))));
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a long keyword must stand there to its end", () => {
  const word = "a-rather-long-keyword-of-acme";
  expect(new Keywords([[word]]).offsetsIn(`${word.slice(0, -1)}! ${word.toUpperCase()}`)).toEqual([[word.length + 1]]);
});
