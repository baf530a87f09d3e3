import fc from "fast-check";

const TRAPS = [
  ...['"', "\\", "`", "#", ";", "#35;", "&amp;", "<b>", "<br>", "%%", "%%{init}%%", ":", "style a:#", "classDef x:"],
  ...["direction LR", "end", "-->", "](x)", "**a**", "_a_", "__a__", "$$x$$", "fa:fa-car", "www.a.com", "a@b.co"],
  ...["\\n", "東京🚀", " ", "1. ", "- ", "title ", "section ", "2020-01-01 "],
];

export const hostileKey = fc.string({
  unit: fc.oneof(fc.constantFrom(...TRAPS), fc.string({ maxLength: 1 })),
  maxLength: 6,
});

/** Words that Mermaid reserves, each of which can be a resource's type or name. */
export const KEYWORDS = [
  ...["end", "graph", "subgraph", "flowchart", "class", "classDef", "style", "linkStyle", "click", "call", "href"],
  ...["default", "direction", "o", "x", "v", "_self", "gantt", "title", "section", "excludes", "topAxis", "accTitle"],
];
