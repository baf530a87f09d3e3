import type { FoundSecret, SecretFinder } from "@tftrace/core";
import { findingAt, type Giveaway, matchAt } from "../match.ts";
import { classifyName } from "../names.ts";
import { ESCAPED_MARK, QUOTE, readString, SPACE, wordAt } from "../quoting.ts";
import { isLiteral, isLogField, isOrdinary, isPasswordLike, isReference, looksScrambled } from "../values.ts";

const WORD = new RegExp(String.raw`(?:(?!-{5})[^\s"'\\;│\x1b]|${ESCAPED_MARK}){4,256}`, "y");

/** The shell's word that starts here, unless it is a flag or a variable. A generated password may begin as those do. */
function readWord(text: string, at: number): FoundSecret | undefined {
  const string = readString(text, at);
  const { start, end, value } = string ?? wordAt(at, matchAt(WORD, text, at)?.[0] ?? "");
  const beginsAsSyntax = (string ? /^\$[\w{(]/ : /^[-$<>|&`(]/).test(value);
  if (value === "" || (beginsAsSyntax && !looksScrambled(value)) || isLiteral(value) || isReference(value))
    return undefined;
  return { start, end, value, kind: "password in a command" };
}

/** The secret is the word that follows the pattern. */
const before = (keywords: string, source: string, flags = ""): Giveaway => ({
  keywords: keywords.split("|"),
  pattern: new RegExp(source, `y${flags}`),
  read: ({ 0: lead, index }, text) => readWord(text, index + lead.length),
});

/** The same, where the pattern alone could be prose or another flag, so that the word must look the part. */
function beforeLikely(keywords: string, source: string, flags = ""): Giveaway {
  const place = before(keywords, source, flags);
  return {
    ...place,
    read(match, text) {
      const found = place.read(match, text);
      const value = found?.value ?? "";
      return (isPasswordLike(value) || looksScrambled(value)) && !isLogField(value) ? found : undefined;
    },
  };
}

const COMMAND_START = String.raw`(?<=^|[\s"'${"`"}(;&|]|bin/|inn\\{1,8}|\\n|\dm)`;
/**
 * The rest of one command. A break after a long line is the console's, and one after a backslash the shell's.
 * A `skim` must leave a line of that length no shorter.
 */
const ARGUMENTS = String.raw`(?:[^\n;|&\\]|\\(?!n)|(?<=\\)\\n|(?<=\\|[^\n]{40})\n){0,300}?`;
/** Between the words of a command, which may be a list of strings, or have a line for each in YAML, JSON or a plan. */
const BETWEEN = String.raw`(?:(?<=- --[\w-]{1,60})\r?\n[ │+]{0,80}- |${SPACE}|${QUOTE}(?:,\r?\n[ \t│+~-]{0,80}|,? ?)(?=${QUOTE}(?![\w-]{1,64}${QUOTE}:)))`;

/** A short flag means a password only to some programs. */
const flagOf = (programs: string, flag: string): Giveaway =>
  before(
    programs.replaceAll(" ", "|"),
    String.raw`${COMMAND_START}(?:${`${programs} ${programs.toUpperCase()}`.replaceAll(" ", "|")})[a-z-]{0,12}(?:\.exe|\.EXE)?(?=[\s"'\\])${ARGUMENTS}[\s│"']${flag}`,
  );

const SECRET_ENDINGS =
  "pass password passwords passwd passphrase pwd secret token key secret-string secret-value connection-string external-id";

/** A long flag says what it takes: `--master-user-password`, `-storepass`. */
const longFlag: Giveaway = {
  keywords: ["pass", "pwd", "secret", "token", "key", "connection-string", "external-id"],
  pattern: new RegExp(
    String.raw`(?=(?:${SECRET_ENDINGS.replaceAll(" ", "|")})[\s"'\\])(?<=[\s"']--?((?:[a-z][\w-]{0,60})?))([a-z-]+)${BETWEEN}`,
    "yi",
  ),
  read({ 0: lead, 1: head = "", 2: ending = "", index }, text) {
    const flag = head + ending;
    const isSecret =
      /(?:store|key|require)pass$/.test(flag) || (classifyName(flag) === "secret" && !/^(?:no|ask)-/.test(flag));
    const found = isSecret ? readWord(text, index + lead.length) : undefined;
    // Prose has the same shape: "the --password flag".
    return found && isOrdinary(found.value ?? "") ? { ...found, grade: "opaque" } : found;
  },
};

const AUTHENTICATION = String.raw`(?:(?:WITH|with)${SPACE}\S{1,40}${SPACE})?`;

/** How a shell puts a single quote inside single quotes, and PostgreSQL's marks of a string with escapes or none. */
const SQL_STRING = String.raw`(?:'\\{1,8}'(?=')|[EN](?=')|(?:\\{0,8}\$){2}|(?=${QUOTE}))`;
const USER_FLAG = String.raw`\s(?:-[uU]|--user(?:name)?|--admin-user)${SPACE}\S{1,128}`;
const IN_COMMAND = String.raw`[^\n;|&]{0,200}`;

/** The commands that take a secret on their standard input. */
const READS_INPUT = [
  "--password-stdin|--with-token|--data-file[= ]-",
  "chpasswd|passwd --stdin|sudo -S|kinit|realm join|adcli join",
  "docker secret create|gh secret set|wrangler secret put",
].join("|");

export const commands: SecretFinder = {
  name: "commands",
  description: "Passwords in the command of a provisioner, and in SQL.",
  ...findingAt([
    longFlag,
    flagOf("mysql mariadb", String.raw`-p(?!(?:arallelism|rint0?|rune|erm|ath)\b)`),
    flagOf("sqlcmd osql isql bcp zip unzip ipmitool", `-P${BETWEEN}?`),
    flagOf("redis-cli valkey-cli", `-a${BETWEEN}`),
    flagOf("redis-cli valkey-cli", `(?:AUTH|auth)${SPACE}`),
    flagOf("openssl", `-k${BETWEEN}`),
    flagOf("smbclient", String.raw`-U${BETWEEN}?(?:${QUOTE})?[\w.@/-]{1,64}%`),
    flagOf("mongo sshpass cqlsh influx", String.raw`-p(?!\s+\d+:\d)${BETWEEN}?`),
    flagOf("splunk", String.raw`-auth${BETWEEN}(?:${QUOTE})?[\w.@-]{1,64}:`),
    flagOf("ldap", `-w${BETWEEN}`),
    flagOf(
      "curl etcdctl",
      String.raw`(?:-[sSfLkvi]{0,5}[uU]|--(?:proxy-)?user)(?:=|${BETWEEN})?(?:${QUOTE})?[\w.@-]{0,64}:`,
    ),
    flagOf("lftp", String.raw`-u${BETWEEN}(?:${QUOTE})?[\w.@-]{1,64},`),
    flagOf("ssh-keygen", `-N${BETWEEN}`),
    flagOf("ssh-keygen", `-P${BETWEEN}`),
    before("k3s |rke2 ", String.raw`(?:k3s|rke2) (?:agent|server)${ARGUMENTS}[\s│]-t${BETWEEN}`),
    flagOf("nuget", `-k${BETWEEN}`),
    flagOf("useradd usermod elasticsearch-users", `-p${BETWEEN}`),
    // Beside a user's name, `-p` is a password in whatever program, unless it is a port or a path.
    beforeLikely(
      " -p ",
      String.raw`(?<=${USER_FLAG}(?:\s${IN_COMMAND})?) -[pP]${SPACE}| -[pP]${SPACE}(?=\S{1,256}${USER_FLAG})`,
    ),
    // As in .netrc, `mysqladmin password` and a server's complaint.
    beforeLikely(
      "password |passwd |requirepass ",
      String.raw`(?<=^|[\s"'])(?:password|passwd|requirepass) (?!\\*["'])`,
    ),
    before("ENV |setx ", String.raw`${COMMAND_START}(?:ENV|setx) \w{0,64}(?:PASSWORD|PASS|TOKEN|SECRET|KEY) `),
    before("/pass:", String.raw`(?<=\s)/pass:`),
    before("/user:", String.raw`(?<=net use ${IN_COMMAND})/user:\S{1,128}${SPACE}(?![/*])`),
    before("unseal", `(?<=operator${SPACE})unseal${SPACE}`),
    before("-encrypt", `(?<=(?:consul|nomad)${IN_COMMAND})-encrypt(?:=|${SPACE})`),
    before("alias set", String.raw`(?<=mc )alias set(?:${SPACE}\S{1,200}){3}${SPACE}`),
    before("SETUSER", `SETUSER${IN_COMMAND}? (?:${QUOTE})?>`),
    before(".auth(", String.raw`(?<=db)\.auth\(${QUOTE}[\w.@-]{1,64}${QUOTE}, ?(?=${QUOTE})`),
    // A line of .pgpass.
    before(":5432:", String.raw`:5432:[\w*-]{1,64}:[\w*.@-]{1,64}:`),
    before("login", `(?<=(?:docker|podman|az|oc|cf|registry)${SPACE})login${ARGUMENTS}[\\s│]-p${BETWEEN}?`),
    before("login", String.raw`(?<=(?:vault|bao)${SPACE})login${SPACE}(?=[^\s=]{0,200}\d)`),
    before("rabbitmqctl", String.raw`rabbitmqctl${SPACE}(?:add_user|change_password)${SPACE}\S{1,64}${SPACE}`),
    before(
      "htpasswd",
      String.raw`htpasswd${SPACE}-(?:\w{0,4}n\w{0,4}|\w{1,5}${SPACE}\S{1,200})${SPACE}\S{1,64}${SPACE}`,
    ),
    before("configure", `configure${SPACE}set${SPACE}aws_(?:secret_access_key|session_token)${SPACE}`),
    before("--value", `(?<=(?:secret set|put-parameter)[^;|&]{0,300})--value${BETWEEN}`),
    before("--body", `(?<=secret${SPACE}set[^;|&]{0,300})--body${BETWEEN}`),
    before(
      "--from-literal",
      String.raw`(?<=create${SPACE}secret[^;|&]{0,600})--from-literal[=\s](?:${QUOTE})?[\w.-]{1,253}=`,
    ),
    before("net user", String.raw`${COMMAND_START}net user${SPACE}\S{1,64}${SPACE}(?![/*])`),
    before("_authToken", `_authToken${SPACE}`),
    before("pass:", String.raw`(?<=-(?:pass\w{0,4}|k)${SPACE}(?:${QUOTE})?)pass:`),
    before("ConvertTo-SecureString", `ConvertTo-SecureString${SPACE}(?:-String${SPACE})?`, "i"),
    before(
      "echo|printf",
      String.raw`(?:echo(?: -n)?|printf(?: (?:${QUOTE})?%s(?:\\+n)?(?:${QUOTE})?)?)${SPACE}(?!(?:${QUOTE})?%s|[^\n|]{0,260}(?: &&|;) )(?=[^\n|]{4,260}\|[^\n|]{0,200}(?:${READS_INPUT}))`,
    ),
    before("<<<", `(?<=(?:${READS_INPUT})${IN_COMMAND})<<< ?`),
    beforeLikely("attach", `(?<=${COMMAND_START}(?:pro|ua) )attach${SPACE}`),
    before(
      "password",
      String.raw`(?<=[\s│(])(?:PASSWORD(?:${SPACE}|\(|\s?=\s?N)|(?<=(?:with|login|encrypted)${SPACE})password${SPACE})${SQL_STRING}`,
    ),
    before(
      "password",
      String.raw`(?<=(?:alter|create)${SPACE}(?:user|role)\s[^;]{0,200})password${SPACE}${SQL_STRING}`,
      "i",
    ),
    before(
      "password",
      String.raw`(?<=set${SPACE})password${SPACE}for${SPACE}\S{1,200}${SPACE}=${SPACE}(?=${QUOTE})`,
      "i",
    ),
    // Without quotes, or outside a statement, these words are prose: "a rule is identified by its name".
    before(
      "identified",
      String.raw`(?<=(?:user|grant)\s[^;]{0,200})identified${SPACE}${AUTHENTICATION}by${SPACE}${SQL_STRING}`,
      "i",
    ),
    beforeLikely("identified", `identified${SPACE}by${SPACE}`),
    before("identified", `IDENTIFIED${SPACE}${AUTHENTICATION}BY${SPACE}(?!PASSWORD|RANDOM|VALUES)`),
  ]),
};
