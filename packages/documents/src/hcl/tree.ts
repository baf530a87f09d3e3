import { partitionPoint, type Source } from "@tftrace/core";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { grammar, runtime } from "#wasm";
import { faultAt } from "./syntax.ts";
import { firstFault, respell, type SyntaxFault } from "./syntax-error.ts";

/** Far past what people write, and well short of the end of the call stack. */
export const MAX_NESTING = 1000;

/** A node of the grammar, copied out of the parser's own memory. */
export interface Tree {
  type: string;
  start: number;
  end: number;
  children: Tree[];
}

/** Text to parse, and the place in the configuration of each offset in it. */
export interface Text {
  text: string;
  sourceAt(offset: number): Source;
}

export type ParseTree = (text: Text) => Tree;

let loading: Promise<ParseTree> | undefined;

export const loadParser = (): Promise<ParseTree> => (loading ??= load());

async function load(): Promise<ParseTree> {
  // Given the bytes, it opens no file; but without `locateFile` it would still make a URL, which throws in a blob's worker.
  await Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  const parser = new Parser().setLanguage(await Language.load(grammar));

  function attempt(text: string, sourceAt: Text["sourceAt"]): Tree | SyntaxFault {
    const tree = parser.parse(text);
    if (!tree) throw new Error("The HCL parser has no grammar.");
    const cursor = tree.walk();
    try {
      return tree.rootNode.hasError ? firstFault(tree.rootNode) : copy(cursor, sourceAt, 0);
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  return ({ text, sourceAt }) => {
    const first = attempt(text, sourceAt);
    const result = "problem" in first ? attempt(respell(text), sourceAt) : first;
    if ("problem" in result) throw faultAt(sourceAt(result.offset), result.problem);
    return result;
  };
}

const BRACKETED = ["block", "tuple", "object", "quoted_template", "template_interpolation", "template_directive"];

/** Nothing inside these matters, and each step of the cursor is a call into the parser. */
const LEAVES = new Set([
  ...["identifier", "variable_expr", "string_lit", "template_literal", "numeric_lit", "bool_lit", "null_lit"],
  ...["comment", "heredoc_start", "=", ".", ",", "(", ")"],
  ...BRACKETED.flatMap((name) => [`${name}_start`, `${name}_end`]),
]);

function copy(cursor: TreeCursor, sourceAt: Text["sourceAt"], depth: number): Tree {
  const node: Tree = { type: cursor.nodeType, start: cursor.startIndex, end: cursor.endIndex, children: [] };
  if (depth > MAX_NESTING) throw faultAt(sourceAt(node.start), `it is nested past the limit (${MAX_NESTING})`);
  if (LEAVES.has(node.type) || !cursor.gotoFirstChild()) return node;
  do {
    const child = copy(cursor, sourceAt, depth + 1);
    if (child.type !== "comment") node.children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

export function textOfFile(file: string, text: string): Text {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return {
    text,
    sourceAt(offset) {
      const line = partitionPoint(starts, (start) => start <= offset);
      return { file, line, column: offset - (starts[line - 1] ?? 0) + 1 };
    },
  };
}
