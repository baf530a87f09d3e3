import { describe, expect, test } from "vitest";
import { draw, instances, logged, runOf, walkOf } from "./draw.ts";

test("a run without a graph draws nothing, and says why", async () => {
  const gaps = [{ kind: "graph", message: "Console output has no edges.", capture: "TF_LOG=trace" }];
  for (const detail of ["modules", "resources", "instances", "all"]) {
    expect(await draw(runOf([], { gaps }), { detail, annotate: true })).toMatchObject({
      nodes: [],
      notes: [expect.stringMatching(/no edges.*TF_LOG=trace/)],
    });
  }
});

test("so does a run that failed before it read its configuration", async () => {
  expect((await draw(runOf([], { outcome: "failed" }), {})).notes).toEqual([
    "There is nothing to draw: this run failed, and shows no resource.",
  ]);
});

test("labels are short", async () => {
  const provider = 'provider["registry.terraform.io/hashicorp/aws"].west';
  const { nodes } = await draw(runOf([`module.a.t.n["${"x".repeat(500)}end"] > ${provider}`]), { detail: "all" });
  expect(nodes[0].label).toMatch(/^t\.n\["x{45}…x{44}end"\]$/);
  expect(nodes[1].label).toBe('provider["hashicorp/aws"].west');
});

describe("modules", () => {
  test("stand for their own resources, between those of the root module", async () => {
    const run = runOf(["t.app > module.a.module.b.t.x > module.a.t.y > module.a.t.z"]);
    const { links, byId } = await draw(run, { detail: "modules" });
    expect(links).toEqual(["module.a.module.b > module.a", "t.app > module.a.module.b"]);
    expect(byId["module.a"]).toMatchObject({ kind: "module", count: 2 });
  });

  test("include the root module once it is too large to read", async () => {
    const run = runOf(Array.from({ length: 41 }, (_, index) => `t.n${index} > module.a.t.x`));
    expect((await draw(run, { detail: "modules" })).links).toEqual(["root > module.a"]);
  });
});

describe("instances", () => {
  const resources = instances("t.a[0]", "t.a[1]", "t.b[0]", "t.b[1]");
  const linksOf = async (walk) =>
    (await draw(runOf(["t.a > t.b"], { resources, walks: [walk] }), { detail: "instances", annotate: true })).links;
  const paired = ["t.a[0] > t.b[0]", "t.a[1] > t.b[1]"];

  test("are joined as their blocks are, within each instance of a module", async () => {
    const keyed = ["module.m[0].t.a", "module.m[0].t.b", "module.m[1].t.a", "module.m[1].t.b", "t.c"];
    const run = runOf(["module.m.t.a > module.m.t.b > t.c"], { resources: instances(...keyed) });
    expect((await draw(run, { detail: "instances" })).links).toEqual([
      "module.m[0].t.a > module.m[0].t.b",
      "module.m[0].t.b > t.c",
      "module.m[1].t.a > module.m[1].t.b",
      "module.m[1].t.b > t.c",
    ]);
  });

  test("are joined as the apply joined them, when annotated", async () => {
    expect(await linksOf(walkOf("apply", "t.a[0] > local.l > t.b[0]", "t.a[1] > t.b[1]"))).toEqual(paired);
  });

  test("keep the configuration's direction in a destroy", async () => {
    const walk = walkOf("destroy", "t.b[0] (destroy) > t.a[0] (destroy)", "t.b[1] (destroy) > t.a[1] (destroy)");
    expect(await linksOf(walk)).toEqual(paired);
  });

  test("form no cycle in a replacement", async () => {
    const halves = [0, 1].map((key) => `t.a[${key}] > t.b[${key}] > t.b[${key}] (destroy) > t.a[${key}] (destroy)`);
    expect(await linksOf(walkOf("apply", ...halves))).toEqual(paired);
  });

  test("are joined as their blocks are in a plan", async () => {
    expect(await linksOf(walkOf("plan", "t.a (expand) > t.b (expand)"))).toHaveLength(4);
  });

  test("keep the path through a block that has none", async () => {
    const run = runOf(["t.a > t.none > t.b"], { resources: instances("t.a", "t.b") });
    expect(await draw(run, { detail: "instances" })).toMatchObject({
      links: ["t.a > t.b"],
      notes: [expect.stringContaining("1 block")],
    });
  });

  test("are refused when their edges multiply past the limit", async () => {
    const many = ["t.a", "t.b"].flatMap((block) => Array.from({ length: 1500 }, (_, key) => `${block}[${key}]`));
    const run = runOf(["t.a > t.b"], { resources: instances(...many) });
    await expect(draw(run, { detail: "instances" })).rejects.toThrow("--detail resources");
  });
});

describe("a walk", () => {
  const spans = ["t.a[0]", "t.a[1]", "t.b"].map((vertex) => ({ vertex, status: "succeeded" }));
  const plan = { ...walkOf("plan", "root > t.a (expand) > var.v (expand) > t.b (expand)"), spans };
  const apply = walkOf("apply", "t.b > t.b (destroy) > t.a[0] (destroy)", "t.b > t.b (expand)");
  const run = runOf([], { walks: [plan, apply] });

  test("is drawn at any detail", async () => {
    expect((await draw(run, { walk: "plan" })).links).toEqual(["t.a > t.b"]);
    expect((await draw(run, { walk: "plan", detail: "instances" })).links).toEqual(["t.a[0] > t.b", "t.a[1] > t.b"]);
    expect((await draw(run, { walk: "plan", detail: "all" })).ids).toContain("var.v (expand)");
  });

  test("keeps its own direction, and the halves of a replacement", async () => {
    expect((await draw(run, { walk: "apply" })).links).toEqual(["t.b > t.b (destroy)", "t.b (destroy) > t.a"]);
    expect((await draw(run, { walk: "apply" })).byId["t.a"].label).toBe("t.a (destroy)");
  });

  test("has no loop through what a destroy expands into", async () => {
    const spans = [{ vertex: "t.b (deposed #0)", parent: "t.b (destroy)" }];
    const replace = runOf([], { walks: [{ ...walkOf("apply", "t.b (destroy) > t.a > t.b"), spans }] });
    const { links } = await draw(replace, { walk: "apply", detail: "instances" });
    expect(links).toEqual(["t.a > t.b", "t.b (destroy) > t.a"]);
  });

  test("that is not there is an error that lists those that are", () =>
    expect(draw(run, { walk: "destroy" })).rejects.toThrow("It has plan, apply."));
});

describe("a build step", () => {
  const steps = [
    { name: "ConfigTransformer", graph: logged("t.a", "t.b", "t.c") },
    { name: "ReferenceTransformer", graph: logged("t.a > t.b > t.c", "t.a > t.c") },
    { name: "TargetsTransformer" },
  ];
  const runWith = (steps) => runOf([], { walks: [{ ...walkOf("plan"), build: { steps } }] });

  test("shows the graph as it then stood, unreduced", async () => {
    expect((await draw(runWith(steps), { step: "ConfigTransformer" })).links).toEqual([]);
    expect((await draw(runWith(steps), { step: "TargetsTransformer" })).links).toHaveLength(3);
  });

  test("that is misspelt gets a suggestion", () =>
    expect(draw(runWith(steps), { step: "Reference" })).rejects.toThrow("Did you mean ReferenceTransformer?"));

  test("that the log did not dump names the capture that would", () =>
    expect(draw(runWith([steps[2], steps[1]]), { step: "TargetsTransformer" })).rejects.toThrow("TF_GRAPH_TRACE=1"));
});
