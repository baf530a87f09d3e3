// V8 takes `for…of` and `const [a, b]` through the iterator protocol until it has optimised a function, and most functions
// end their work before that. Where the types say that the value is an array, the command reads it by index instead.
import type { Plugin } from "rolldown";
import ts from "typescript";
import base from "../../../tooling/config/tsconfig.base.json" with { type: "json" };

/** The file's text, with its loops over arrays and its patterns for arrays spelt with indexes. */
function withIndexes(file: ts.SourceFile, checker: ts.TypeChecker): string {
  function isArray(node: ts.Node): boolean {
    const type = checker.getTypeAtLocation(node);
    return !(type.flags & ts.TypeFlags.Any) && checker.isArrayLikeType(type);
  }

  function spell(node: ts.Node): string {
    if (ts.isForOfStatement(node) && isPlainLoop(node) && isArray(node.expression)) return spellLoop(node);
    if (ts.isArrayBindingPattern(node) && !node.elements.some(isRest) && isArray(node)) return spellPattern(node);
    let text = "";
    let at = node.getStart(file);
    node.forEachChild((child) => {
      text += file.text.slice(at, child.getStart(file)) + spell(child);
      at = child.end;
    });
    return text + file.text.slice(at, node.end);
  }

  // What comes from a document or a plugin may belie its type. With no length, it must not pass for an empty array.
  const spellLoop = ({ initializer, expression, statement }: ts.ForOfStatement) =>
    `for (let given$ = (${spell(expression)}), items$ = given$.length >= 0 ? given$ : [...given$], at$ = 0; ` +
    `at$ < items$.length; at$++) { ${spell(initializer)} = items$[at$]; ${spell(statement)} }`;

  const spellPattern = ({ elements }: ts.ArrayBindingPattern) =>
    `{ ${elements.flatMap((element, at) => (ts.isBindingElement(element) ? `${at}: ${spell(element)}` : [])).join(", ")} }`;

  return spell(file);
}

const isPlainLoop = ({ awaitModifier, initializer }: ts.ForOfStatement) =>
  !awaitModifier && ts.isVariableDeclarationList(initializer);

const isRest = (element: ts.ArrayBindingElement) => ts.isBindingElement(element) && element.dotDotDotToken;

/** Loads the project's own sources that `entry` imports through `withIndexes`. */
export function indexArrays(entry: string): Plugin {
  const { options } = ts.convertCompilerOptionsFromJson(base.compilerOptions, ".");
  const program = ts.createProgram([ts.sys.resolvePath(entry)], options);
  return {
    name: "index-arrays",
    load(id) {
      const file = id.endsWith(".ts") ? program.getSourceFile(id) : undefined;
      return file && withIndexes(file, program.getTypeChecker());
    },
  };
}
