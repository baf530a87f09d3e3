import { neighbours, reachable } from "@tftrace/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draw, instances, runOf } from "./draw.ts";

const run = runOf(["t.dns > t.app > module.db.t.main > module.db.t.subnet > t.vpc", "t.other > t.vpc"], {
  resources: instances('module.db["eu"].t.main[0]'),
});

describe("focus", () => {
  test.each([
    [{}, ["module.db.t.main", "module.db.t.subnet", "t.app", "t.dns", "t.vpc"]],
    [{ depth: 0 }, ["t.app"]],
    [{ depth: 1 }, ["module.db.t.main", "t.app", "t.dns"]],
    [{ direction: "needed-by" }, ["t.app", "t.dns"]],
    [{ direction: "needs", depth: 2 }, ["module.db.t.main", "module.db.t.subnet", "t.app"]],
  ])("with %j", async (view, ids) => expect((await draw(run, { focus: ["t.app"], ...view })).ids).toEqual(ids));

  test("on a module takes all that is in it", async () => {
    const { nodes } = await draw(run, { focus: ["module.db"] });
    expect(nodes.filter(({ focused }) => focused).map(({ id }) => id)).toEqual([
      "module.db.t.main",
      "module.db.t.subnet",
    ]);
  });

  test("on an instance finds the block or module that is drawn for it", async () => {
    const view = { focus: ['module.db["eu"].t.main[0]'], depth: 0 };
    expect((await draw(run, view)).ids).toEqual(["module.db.t.main"]);
    expect((await draw(run, { ...view, detail: "modules" })).ids).toEqual(["module.db"]);
  });
});

describe("filters", () => {
  test("keep the paths through what they hide", async () => {
    expect((await draw(run, { exclude: ["module.db", "t.o*"] })).links).toEqual(["t.app > t.vpc", "t.dns > t.app"]);
    expect((await draw(run, { include: ["t.dns", "*.subnet"] })).links).toEqual(["t.dns > module.db.t.subnet"]);
  });

  test("keep reachability in any graph", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(9), fc.nat(9))), fc.uniqueArray(fc.nat(8)), async (pairs, hidden) => {
        const names = Array.from({ length: 10 }, (_, index) => `t.n${index}`);
        const whole = runOf([...names, ...pairs.map(([from, to]) => `t.n${from} > t.n${to}`)]);
        const { ids, edges } = await draw(whole, { exclude: hidden.map((index) => names[index]) });
        const needs = (all, id) => ids.filter((other) => reachable(neighbours(all), [id]).has(other));
        for (const id of ids) expect(needs(edges, id)).toEqual(needs(whole.dependencies, id));
      }),
      { seed: 1 },
    ));

  test("take brackets, quotes and backslashes as they are", async () => {
    const addresses = ["t.n[0]", "t.n[10]", 't.n["a/b"]', 't.n["say \\"hi\\""]', 'module.m["{x,y}?"].t.n'];
    const keyed = runOf(["t.n", "module.m.t.n"], { resources: instances(...addresses) });
    const match = async (pattern) => (await draw(keyed, { detail: "instances", include: [pattern] })).ids;
    for (const address of addresses) expect(await match(address)).toEqual([address]);
    expect(await match('t.n["*"]')).toHaveLength(2);
    expect(await match("t.n")).toHaveLength(4);
    expect(await match("module.m")).toHaveLength(1);
  });

  test("that leave nothing are an error", () =>
    expect(draw(run, { exclude: ["*"] })).rejects.toThrow("leave nothing to"));
});

test.each(["focus", "include", "exclude"])("--%s that matches nothing suggests near names", (flag) =>
  expect(draw(run, { [flag]: ["t.vpc", "t.subnets"] })).rejects.toThrow(
    `--${flag} t.subnets matches nothing. Did you mean module.db.t.subnet?`,
  ),
);

test("--exclude may name what --focus has already hidden", async () => {
  expect((await draw(run, { focus: ["t.dns"], depth: 1, exclude: ["t.other"] })).ids).toEqual(["t.app", "t.dns"]);
});
