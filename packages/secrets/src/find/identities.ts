import type { FoundSecret, SecretFinder } from "@tftrace/core";
import { findingAt, firstGroup, type Giveaway } from "../match.ts";
import { nameStart, QUOTE } from "../quoting.ts";
import { GUID, isLiteral } from "../values.ts";

const IS = `(?:${QUOTE})?(?:>| {0,40}[:=] {0,40}(?:${QUOTE})?)`;
const IS_STRING = `(?:${QUOTE})?(?:>|=| {0,40}[:=] {0,40}${QUOTE})`;
const NAME = String.raw`[\p{L}\d_][\p{L}\d_.+$-]{0,63}`;

const PROJECT = String.raw`([a-z][a-z\d-]{4,28}[a-z\d]|\d{6,20})(?![\w-])`;

/** Accounts that are named after a job or a tool, not a person. These words mean other things elsewhere in a log. */
const ROLE_NAME =
  /^(?:admin|administrator|agent|apply|atlantis|build|builder|circleci|default|deploy|docker|ec2-user|git|github|gitlab(?:-runner)?|jenkins|linuxbrew|local|node|opentofu|provider|public|root|runner|shared|terraform|terragrunt|test|tofu|ubuntu|user|username|vagrant|vsts|work|worker)$/i;

/** The first group of the pattern is the identity. One that `recurs` is distinct enough to be replaced everywhere. */
const place =
  (kind: "user" | "account", recurs: boolean) =>
  (keywords: string, source: string, flags = "i"): Giveaway => ({
    keywords: keywords.split(" "),
    pattern: new RegExp(source, `dy${flags}`),
    read(match) {
      const found = firstGroup(match);
      // A project may be named with any word, which is not worth losing from the rest of the log.
      const distinct = !ROLE_NAME.test(found.value) && !(kind === "account" && /^[a-z]+$/i.test(found.value));
      return isLiteral(found.value) ? undefined : { ...found, kind, grade: recurs && distinct ? "secret" : "opaque" };
    },
  });
const person = place("user", true);
const login = place("user", false);
const account = place("account", true);

const URL_PASSWORD = /:\/\/[^\s/:@]*:[^\s/]*$/;

function readEmailAddress({ 0: domain, index }: RegExpExecArray, text: string): FoundSecret | undefined {
  const start = nameStart(text, index);
  const mailbox = text.slice(start, index);
  if (mailbox === "" || mailbox === "git" || URL_PASSWORD.test(text.slice(Math.max(0, index - 400), index))) return;
  return {
    start,
    end: index + domain.length,
    value: mailbox + domain.replace("%40", "@"),
    kind: "email",
    grade: "opaque",
  };
}

export const identities: SecretFinder = {
  name: "identities",
  description: "User names, e-mail addresses and the ids of cloud accounts.",
  scope: "redact",
  ...findingAt([
    {
      keywords: ["@", "%40"],
      pattern: /(?:@|%40)(?!v\d)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w-])/iy,
      read: readEmailAddress,
    },
    person("/home/ /Users/", `(?:/home/|/Users/)(${NAME})`, "u"),
    person("Users\\", String.raw`(?<=:\\{1,8})Users\\{1,8}(${NAME}(?: ${NAME}(?=\\))?)`, "u"),
    person("Who", String.raw`Who${IS}((?:[\w.-]{1,64}\\{1,8})?${NAME}@[\w.-]{1,128})`, "u"),
    person("Who", String.raw`Who${IS}(?:[\w.-]{1,64}\\{1,8})?(${NAME})@`, "u"),
    person("AIDA AROA", String.raw`(A(?:IDA|ROA)[A-Z\d]{16,17})`, ""),
    login("AROA", String.raw`AROA[A-Z\d]{16,17}:([\w+=.@-]{2,64})`, ""),
    login(":user/ :assumed-role/", String.raw`:(?:user|assumed-role/[\w+=,.@-]{1,64})/([\w+=.@/-]{1,128})`),
    login("username user_name login", String.raw`(?:user_?name|login)${IS_STRING}(\w[\w.@+-]{0,127})`),
    login("User:", String.raw`(?<=  )User: (\w[\w.@+-]{0,127})`, ""),
    login("://", String.raw`://(\w[\w.%+-]{0,127}):[^\s/"@]{1,256}@`),
    account("arn: arn%3A", String.raw`arn(?::|%3A)[\w-]{1,20}(?:(?::|%3A)[\w-]{0,40}){2}(?::|%3A)(\d{12})`),
    account("account owner requester", String.raw`(?:account|owner|requester)(?:[_.-]?ids?)?(?:${IS}| \(?)(\d{12})\b`),
    account(".dkr.ecr.", String.raw`(?<=(\d{12}))\.dkr\.ecr\.`),
    account(".amazonaws.com/", String.raw`\.amazonaws\.com/(\d{12})/`),
    account(
      "subscriptions/ tenants/ microsoftonline.com/ windows.net/",
      String.raw`(?:subscriptions|tenants|microsoftonline\.com|windows\.net)/(${GUID})`,
    ),
    account(
      "subscription tenant client principal object",
      `(?:subscription|tenant|client|principal|object)[_ -]?id${IS}(${GUID})`,
    ),
    account("projects/", `projects/${PROJECT}`, ""),
    account("project", `project(?:_?id|_?number)?${IS_STRING}${PROJECT}`),
  ]),
};
