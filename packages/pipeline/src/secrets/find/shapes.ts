import { percentDecoded } from "../quoting.ts";
import { allMatches, type Sighting, stretchAt } from "../sighting.ts";

/** Not in the middle of a word, though it may follow `\n`, a colour code or `%3D`. */
const START = String.raw`(?<=^|[^A-Za-z\d]|\\[nrt]|\dm|%[\dA-F]{2}|\\u00[\da-f]{2})`;

/** Each is a kind, what its tokens start with, and what follows. A token that an ellipsis cuts short counts too. */
const SHAPES: [kind: string, prefix: string, letter: string, shortest: number][] = [
  ["AWS access key", "A[KS]IA", "[A-Z\\d]", 16],
  ["GitHub token", "gh[pousr]_", "[A-Za-z\\d]", 30],
  ["GitHub token", "github_pat_(?=\\d)", "\\w", 30],
  ["GitLab token", "gl(?:pat|rt|dt|ptt)-", "[\\w-]", 20],
  ["Slack token", "xox[abeprs]-", "[A-Za-z\\d-]", 10],
  ["Google API key", "AIza", "[\\w-]", 30],
  ["Google access token", "ya29\\.", "[\\w.-]", 20],
  ["Google client secret", "GOCSPX-", "[\\w-]", 20],
  ["HCP Terraform token", "atlasv1\\.", "[\\w-]", 20],
  ["Vault token", "hv[sbr]\\.", "[\\w-]", 24],
  ["Stripe key", "[sr]k_(?:live|test)_", "[A-Za-z\\d]", 16],
  ["API key", "sk-(?:ant-|proj-|(?=[A-Za-z\\d]{32}))", "[\\w-]", 24],
  ["SendGrid key", "SG\\.(?=[\\w-]{22}\\.)", "[\\w.-]", 60],
  ["npm token", "npm_", "[A-Za-z\\d]", 36],
  ["DigitalOcean token", "do[opr]_v1_", "[a-f\\d]", 64],
  ["Databricks token", "dapi", "[a-f\\d]", 32],
  ["JSON Web Token", "eyJ(?=[\\w-]{8,512}(?:\\.eyJ|…))", "[\\w.-]", 16],
];

const TOKEN = new RegExp(
  SHAPES.map(
    ([, prefix, letter, shortest]) => `(${prefix}(?:${letter}{${shortest},16384}|${letter}{4,${shortest}}(?=…)))`,
  ).join("|"),
  "g",
);
const AT_START = new RegExp(START, "y");

export function* findTokens(text: string): Iterable<Sighting> {
  for (const match of allMatches(TOKEN, text)) {
    AT_START.lastIndex = match.index;
    if (!AT_START.test(text)) continue;
    const kind = SHAPES[match.indexOf(match[0], 1) - 1]?.[0] ?? "token";
    yield { ...stretchAt(match.index, match[0]), kind, certainty: "credential" };
  }
}

/** Secrets that are known by what stands around them. The first group of each is the secret. */
const SURROUNDINGS: [kind: string, pattern: RegExp][] = [
  ["password in a URL", /:\/\/[^\s/:@"'\\]{0,128}:((?!\d{1,5}…)[^\s/"'\\]{1,256})(?=@[\w[]|…)/dg],
  ["token in a URL", /:\/\/([\w-]{20,256})@\w/dg],
  ["signed URL", /[?&6;](?:X-(?:Amz|Goog)-Signature|Signature|sig)=([\w%+/=.~-]{8,2048})/dg],
  [
    "webhook URL",
    /(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks|office\.com\/webhookb2)\/([\w/@-]{12,512})/dg,
  ],
  ["Azure client secret", /\dQ~([\w.~-]{31,34})/dg],
  [
    "password",
    /--(?:password|passwd|token|secret|client-secret|api-key) {1,4}(?:\\{0,15}["'])?(?![-$<])([^\s"'\\]{4,256})/dg,
  ],
  [
    "password",
    /(?:mysql|mariadb)(?<=(?:^|[\s"'`(;&|]|bin\/|\\n)[a-z]{5,7})[a-z-]{0,12}(?: [^\n;|&]{0,200}?)? -p(?!(?:arallelism|rint0?|rune|erm|ath)\b)(?:\\{0,15}["'])?(?![-$<])([^\s"'\\;]{4,256})/dg,
  ],
  [
    "password",
    /(?:(?:docker|podman|az|oc|registry) login[^\n;|]{0,200}?|sshpass) -p ?(?:\\{0,15}["'])?(?![-$<])([^\s"'\\;]{4,256})/dg,
  ],
  ["password", /curl [^\n]{0,200}?(?:-u|--user) ?(?:\\{0,15}["'])?[\w.@-]{1,64}:([^\s"'\\]{1,256})/dg],
];

export function* findBySurroundings(text: string): Iterable<Sighting> {
  for (const [kind, pattern] of SURROUNDINGS) {
    for (const match of allMatches(pattern, text)) {
      const [start, end] = match.indices?.[1] ?? [0, 0];
      yield { start, end, value: percentDecoded(text.slice(start, end)), kind, certainty: "credential" };
    }
  }
}
