import { type Action, fullTextOf, type LogRecord, type ParserContext, type ResourceEvent } from "@tftrace/core";
import { ADDRESS, mayBeCut, QUOTED, unquote } from "./names.ts";
import { on, type Template } from "./templates.ts";

const ACTIONS = new Map<string, Action>(
  Object.entries({
    NoOp: "no-op",
    Create: "create",
    Read: "read",
    Update: "update",
    Delete: "delete",
    Forget: "forget",
    Open: "open",
    DeleteThenCreate: "replace",
    CreateThenDelete: "replace",
    CreateThenForget: "replace",
    ForgetThenCreate: "replace",
    CREATE: "create",
    UPDATE: "update",
    DESTROY: "delete",
    "DESTROY/CREATE": "replace",
  }),
);

const LEGACY_CHANGE = /(?:^|\s)(CREATE|UPDATE|DESTROY(?:\/CREATE)?): (\S+)/g;
const DEPOSED = String.raw`(?: deposed object (\w+))?`;
const SOURCE = String.raw`(?:hcl\.Range\{Filename:${QUOTED}, Start:hcl\.Pos\{Line:(\d+), Column:(\d+)|(.+?):(\d+),(\d+))`;

/** What is planned for each resource, and when work on it begins. */
export function resourceTemplates({ emit }: ParserContext): Template[] {
  const resource = (record: LogRecord, address = "", facts: Omit<ResourceEvent, "kind" | "address">) => {
    if (!mayBeCut(address, record)) emit({ kind: "resource", address, ...facts });
  };
  const is =
    (state: ResourceEvent["state"], action?: Action) =>
    ([address, deposed]: readonly string[], record: LogRecord) =>
      resource(record, address, { state, action, deposed });
  const planned = ([action = "", address, deposed]: readonly string[], record: LogRecord) =>
    resource(record, address, { state: "planned", action: ACTIONS.get(action), deposed });
  const each = (prefixes: string[], pattern: string, read: Template["read"]) =>
    prefixes.map((prefix) => on(prefix, pattern, read));
  const address = `(${ADDRESS})`;

  return [
    ...each(
      ["writeChange: recorded ", "EvalWriteDiff: recorded "],
      String.raw`(\w+) change for ${address}${DEPOSED}`,
      planned,
    ),
    on("DiffTransformer: found ", String.raw`(\w+) change for ${address}(?: ([\da-f]{8})\b)?`, planned),
    on("DiffTransformer: Module: ", "", (_, record) => {
      for (const [, action = "", id] of fullTextOf(record).matchAll(LEGACY_CHANGE)) {
        resource(record, id, { state: "planned", action: ACTIONS.get(action), relative: true });
      }
    }),
    // At DEBUG, this is the only sign of what a plan holds.
    on("refresh: ", `${address}: no state, so not refreshing`, ([name = ""], record) => {
      if (record.resolutionMs < 1000) resource(record, name, { state: "planned", action: "create" });
    }),
    on("graphNodeImportState: import ", `${address} "`, is("planned", "import")),

    ...each(["readDiff: Read ", "EvalReadDiff: Read "], String.raw`\w+ change from plan for ${address}`, is("holding")),
    ...each(
      ["readResourceInstanceState", "EvalReadState"],
      `(?:Deposed)?: reading state for ${address}${DEPOSED}`,
      is("holding"),
    ),
    on("Starting apply for ", address, is("holding")),
    on("EvalReadData: working on ", address, is("holding")),
    ...each(
      ["readDataSource: ", "EvalReadData: "],
      `${address} configuration is complete, so reading`,
      is("started", "read"),
    ),
    on(
      "apply: ",
      String.raw`${address}(?: \((?:deposed|tainted) #(\d+)\))?: executing Apply`,
      ([id, deposed], record) => resource(record, id, { state: "started", deposed, relative: true }),
    ),
    on("", String.raw`${address}: applying the planned (\w+) change`, ([name, action = ""], record) =>
      resource(record, name, { state: "started", action: ACTIONS.get(action) }),
    ),

    on("maybeTainted: ", `${address} encountered an error`, is("failed")),
    on("EvalMaybeTainted: ", `${address} encountered an error`, is("failed")),

    on(
      "AttachResourceConfigTransformer: attaching to ",
      String.raw`${QUOTED} \(\S+\) config from ${SOURCE}`,
      ([vertex = "", quotedFile, rangeLine, rangeColumn, file = "", line = rangeLine, column = rangeColumn]) => {
        const source = { file: quotedFile ? unquote(quotedFile) : file, line: Number(line), column: Number(column) };
        if (source.line > 0) emit({ kind: "declared", vertex: unquote(vertex), source });
      },
    ),
  ];
}
