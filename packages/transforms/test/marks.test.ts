import { describe, expect, test } from "vitest";
import { draw, edgesOf, instances, runOf, walkOf } from "./draw.ts";

const marked = (edges, mark) => edges.filter((edge) => edge[mark]).map(({ from, to }) => `${from} > ${to}`);

describe("a cycle", () => {
  const cycle = { vertices: ["local.l (expand)", "t.a", "t.b"], edges: edgesOf("t.a > local.l (expand) > t.b > t.a") };
  const run = runOf(["t.bystander > t.a > t.b > t.a"], { cycles: [cycle] });

  test("is drawn alone, with the values that it passes through", async () => {
    const { ids, edges } = await draw(run);
    expect(ids).toEqual(["local.l", "t.a", "t.b"]);
    expect(marked(edges, "inCycle")).toEqual(["local.l > t.b", "t.a > local.l", "t.b > t.a"]);
  });

  test("is marked in any view that is asked for", async () => {
    const { ids, edges } = await draw(run, { detail: "resources" });
    expect(ids).toContain("t.bystander");
    expect(marked(edges, "inCycle")).toEqual(["t.a > t.b", "t.b > t.a"]);
  });

  test("stays marked when part of it is hidden", async () => {
    const long = { vertices: ["t.a", "t.b", "t.c"], edges: edgesOf("t.a > t.b > t.c > t.a") };
    const { edges } = await draw(runOf(["t.a > t.b > t.c > t.a"], { cycles: [long] }), { exclude: ["t.b"] });
    expect(marked(edges, "inCycle")).toEqual(["t.a > t.c", "t.c > t.a"]);
  });

  test("is not made up from modules that need each other", async () => {
    const { links, edges } = await draw(runOf(["module.a.t.x > module.b.t.y > module.a.t.z"]), { detail: "modules" });
    expect(links).toHaveLength(2);
    expect(marked(edges, "inCycle")).toEqual([]);
  });
});

describe("annotation", () => {
  const resources = [
    { address: "module.m.t.b[0]", status: "succeeded", action: "create", durationMs: 4000 },
    { address: "module.m.t.b[1]", status: "failed", action: "create", durationMs: 1000 },
    { address: "t.a", status: "skipped" },
    { address: "t.c", status: "succeeded", action: "update", durationMs: 500 },
  ];
  const run = runOf(["t.a > module.m.t.b > t.c", "t.untouched"], {
    resources,
    criticalPath: ["t.c", "module.m.t.b[0]"],
  });
  const totals = { count: 2, status: "failed", countInStatus: 1, action: "create", durationMs: 4000, critical: true };

  test("is absent unless asked for", async () => {
    expect(await draw(run)).toEqual(await draw({ ...run, resources: [], criticalPath: [] }));
  });

  test("gives a block or a module its worst status and longest duration", async () => {
    const { byId, edges } = await draw(run, { annotate: true });
    expect(byId["module.m.t.b"]).toMatchObject(totals);
    expect(byId["t.untouched"].status).toBeUndefined();
    expect(marked(edges, "critical")).toEqual(["module.m.t.b > t.c"]);
    expect((await draw(run, { annotate: true, detail: "modules" })).byId["module.m"]).toMatchObject(totals);
  });

  test("marks a destroy's path, which runs against the edges", async () => {
    const destroy = runOf(["t.a > t.b"], { resources: instances("t.a", "t.b"), criticalPath: ["t.a", "t.b"] });
    expect(marked((await draw(destroy, { annotate: true })).edges, "critical")).toEqual(["t.a > t.b"]);
  });

  test("of a walk tells what happened in that walk", async () => {
    const spans = [{ vertex: "t.c", status: "succeeded", startMs: 10, endMs: 30 }];
    const walks = [{ ...walkOf("plan", "t.c (expand)"), spans }];
    const { byId } = await draw({ ...run, walks }, { annotate: true, walk: "plan" });
    expect(byId["t.c"].durationMs).toBe(20);
    expect(byId["t.c"].critical).toBeUndefined();
  });
});
