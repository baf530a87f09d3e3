import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

const TYPE = "*terraform.NodeApplyableResourceInstance";
const PROVIDER = "provider.terraform-provider-aws_v5.100.0_x5:";

const line = (ms: number, level: string, message: string) =>
  `${new Date(Date.UTC(2025, 0, 1) + ms).toISOString()} [${level}] ${message}\n`;

const nameOf = (index: number) => `aws_thing.r${String(index).padStart(6, "0")}`;

/** An apply's start and its graph, in which each resource waits for the one `stride` before it. */
export function* opening(resources: number, stride: number): Iterable<string> {
  yield line(0, "INFO", "Terraform version: 1.15.5");
  yield line(0, "INFO", 'CLI command args: []string{"apply", "-auto-approve"}');
  yield line(0, "DEBUG", "Building and walking apply graph for NormalMode plan");
  yield line(0, "TRACE", "Completed graph transform:");
  for (let index = 0; index < resources; index++) {
    yield `${nameOf(index)} - ${TYPE}\n${index < stride ? "" : `  ${nameOf(index - stride)} - ${TYPE}\n`}`;
  }
  yield `  ------\n${line(0, "DEBUG", "Starting graph walk: walkApply")}`;
}

const beginning = (ms: number, name: string) =>
  line(ms, "TRACE", `vertex "${name}": starting visit (${TYPE})`) +
  line(ms, "INFO", `Starting apply for ${name}`) +
  line(ms, "DEBUG", `${name}: applying the planned Create change`);

/** `chatter` is how many lines of no interest each resource logs, as most of a real log's are. */
export function* apply(resources: number, { stride = 10, chatter = 100 } = {}): Iterable<string> {
  yield* opening(resources, stride);
  for (let index = 0; index < resources; index++) {
    const [ms, name] = [index * 100, nameOf(index)];
    yield beginning(ms, name);
    yield line(
      ms,
      "TRACE",
      `NodeAbstractResourceInstance.writeResourceInstanceState to workingState for ${name}`,
    ).repeat(chatter);
    yield line(ms + 100, "TRACE", `vertex "${name}": visit complete`);
  }
}

export function* hang(): Iterable<string> {
  yield* opening(500, 1);
  yield beginning(0, nameOf(0));
  for (let ms = 0; ; ms += 5000) {
    for (let index = 1; index < 500; index++) {
      yield line(ms, "TRACE", `dag/walk: vertex "${nameOf(index)}" is waiting for "${nameOf(index - 1)}"`);
    }
  }
}

export function* traffic(): Iterable<string> {
  yield* opening(1, 1);
  yield beginning(0, nameOf(0));
  for (let turn = 0; ; turn++) {
    const call = `tf_req_id=call-${turn} tf_rpc=ReadResource tf_resource_type=aws_thing rpc.service=SSM rpc.method=GetParameter`;
    const body = JSON.stringify({
      Name: `/app/${turn}`,
      Value: `value-${turn}-of-the-parameter`,
      Description: "lorem ipsum ".repeat(60),
    });
    yield line(turn * 10, "TRACE", `${PROVIDER} Received request: ${call}`);
    yield line(
      turn * 10,
      "DEBUG",
      `${PROVIDER} HTTP Request Sent: ${call} http.method=POST http.url=https://ssm.example/ http.request.header.x_amz_security_token=token${turn}abcdefghijklmnop`,
    );
    yield line(
      turn * 10 + 5,
      "DEBUG",
      `${PROVIDER} HTTP Response Received: ${call}\n  http.response.body=\n  | ${body}\n   http.status_code=200`,
    );
    yield line(turn * 10 + 6, "TRACE", `${PROVIDER} Served request: ${call}`);
  }
}

export function* onOneLine(pieces: Iterable<string>): Iterable<string> {
  for (const piece of pieces) yield piece.replace(/\s+/g, " ");
}

export async function save(path: string, pieces: Iterable<string>, maxLength = Infinity): Promise<string> {
  function* batches() {
    let batch = "";
    let length = 0;
    for (const piece of pieces) {
      batch += piece;
      length += piece.length;
      if (length >= maxLength) break;
      if (batch.length < 1 << 20) continue;
      yield batch;
      batch = "";
    }
    yield batch;
  }
  await pipeline(batches(), createWriteStream(path));
  return path;
}
