import { QUOTE, wordStart } from "../quoting.ts";
import { allMatches, type Stretch, stretchAt } from "../sighting.ts";
import { isLiteral, isStandIn } from "../values.ts";

export type IdentityKind = "user" | "email" | "account";

export interface Identity extends Stretch {
  kind: IdentityKind;
  /** Whether it is distinct enough to be replaced wherever else it stands. */
  recurs: boolean;
}

const IS = `(?:${QUOTE})?(?:>| {0,40}[:=] {0,40}(?:${QUOTE})?)`;
const IS_STRING = `(?:${QUOTE})?(?:>|=| {0,40}[:=] {0,40}${QUOTE})`;
const GUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const NAME = String.raw`[\p{L}\d_][\p{L}\d_.+$-]{0,63}`;

const place = (kind: IdentityKind, recurs: boolean, source: string, flags = "i") => ({
  kind,
  recurs,
  pattern: new RegExp(source, `dg${flags}`),
});

/** The first group of each pattern is the identity. */
const PLACES = [
  place("user", true, `(?:/home/|/Users/)(${NAME})`, "u"),
  place("user", true, String.raw`:\\{1,8}Users\\{1,8}(${NAME}(?: ${NAME}(?=\\))?)`, "u"),
  place("user", true, String.raw`Who${IS}((?:[\w.-]{1,64}\\{1,8})?${NAME}@[\w.-]{1,128})`, "u"),
  place("user", true, String.raw`Who${IS}(?:[\w.-]{1,64}\\{1,8})?(${NAME})@`, "u"),
  place("user", false, String.raw`:(?:user|assumed-role/[\w+=,.@-]{1,64})/([\w+=.@/-]{1,128})`),
  place("user", false, String.raw`(?:user_?name|login)${IS_STRING}(\w[\w.@+-]{0,127})`),
  place("user", false, String.raw`  User: (\w[\w.@+-]{0,127})`, ""),
  place("user", false, String.raw`://(\w[\w.%+-]{0,127}):[^\s/"@]{1,256}@`),
  place("user", true, String.raw`(A(?:IDA|ROA)[A-Z\d]{16,17})`, ""),
  place("account", true, String.raw`arn(?::|%3A)[\w-]{1,20}(?:(?::|%3A)[\w-]{0,40}){2}(?::|%3A)(\d{12})`),
  place("account", true, String.raw`(?:account|owner|requester)(?:[_.-]?ids?)?(?:${IS}| \(?)(\d{12})\b`),
  place("account", true, String.raw`\.dkr\.ecr\.(?<=(\d{12}).{9})`, ""),
  place("account", true, String.raw`\.amazonaws\.com/(\d{12})/`, ""),
  place("account", true, String.raw`(?:subscriptions/|tenants/|microsoftonline\.com/|windows\.net/)(${GUID})`),
  place("account", true, `(?:subscription|tenant|client|principal|object)[_ -]?id${IS}(${GUID})`),
  place("account", true, String.raw`projects/([a-z][a-z\d-]{4,28}[a-z\d]|\d{6,20})(?![\w-])`, ""),
  place(
    "account",
    true,
    String.raw`project(?:_?id|_?number)?${IS_STRING}([a-z][a-z\d-]{4,28}[a-z\d]|\d{6,20})(?![\w-])`,
  ),
];

/** Accounts that are named after a job or a tool, not a person. These words mean other things elsewhere in a log. */
const ROLE_NAME =
  /^(?:admin|administrator|agent|apply|atlantis|build|builder|circleci|default|deploy|docker|ec2-user|git|github|gitlab(?:-runner)?|jenkins|linuxbrew|local|node|opentofu|provider|public|root|runner|shared|terraform|terragrunt|test|tofu|ubuntu|user|username|vagrant|vsts|work|worker)$/i;

const DOMAIN = /(?:@|%40)(?!v\d)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w-])/gi;
const URL_PASSWORD = /:\/\/[^\s/:@]*:[^\s/]*$/;

function* findEmailAddresses(text: string): Iterable<Identity> {
  for (const { 0: domain, index } of allMatches(DOMAIN, text)) {
    const start = wordStart(text, index, /[\w.+-]/);
    const mailbox = text.slice(start, index);
    if (mailbox === "" || mailbox === "git" || URL_PASSWORD.test(text.slice(Math.max(0, index - 400), index))) continue;
    const value = mailbox + domain.replace("%40", "@");
    yield { start, end: index + domain.length, value, kind: "email", recurs: false };
  }
}

/** User names, e-mail addresses and the ids of cloud accounts. */
export function findIdentities(text: string): Identity[] {
  const found = [...findEmailAddresses(text)];
  for (const { kind, recurs, pattern } of PLACES) {
    for (const { 1: value = "", indices } of allMatches(pattern, text)) {
      // A project may be named with any word, which is not worth losing from the rest of the log.
      const distinct = !ROLE_NAME.test(value) && !(kind === "account" && /^[a-z]+$/i.test(value));
      found.push({ ...stretchAt(indices?.[1]?.[0] ?? 0, value), kind, recurs: recurs && distinct });
    }
  }
  return found.filter(({ value }) => !isStandIn(value) && !isLiteral(value));
}
