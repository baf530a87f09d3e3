import type { SecretFinder, SecretGrade } from "@tftrace/core";
import { findingAt, firstGroup, type Giveaway, stretchAt } from "../match.ts";
import { classifyName } from "../names.ts";
import { ESCAPED_MARK, percentDecoded, wordAt } from "../quoting.ts";
import { isReference } from "../values.ts";

/** The first group of the pattern is the secret. */
const place = (kind: string, keywords: string, source: RegExp | string, grade?: SecretGrade): Giveaway => ({
  keywords: keywords.split(" "),
  pattern: new RegExp(source, "dy"),
  read(match) {
    const { start, value } = firstGroup(match);
    const found = wordAt(start, value);
    return { ...found, value: percentDecoded(found.value), kind, grade };
  },
});

/** One character of a password, which is none of these. */
const allBut = (others = "") => String.raw`(?:[^\s\\"'${others}]|${ESCAPED_MARK})`;

const IN_URL = "password in a URL";
const WEBHOOK = "webhook URL";
const IN_CONNECTION = "password in a connection string";

/** JSON in a form or a query, as IAM sends a policy. */
const encodedField: Giveaway = {
  keywords: ["%22%3A"],
  pattern: /(?<=%(?:22|3A)([\w-]{1,64}))%22%3A(?:%20|\+|%5B){0,3}%22((?:[\w.~+*!-]|%(?!22)[\dA-F]{2}){1,4096})/diy,
  read({ 1: name = "", 2: value = "", indices }) {
    const decoded = percentDecoded(value);
    if (classifyName(name) !== "secret" || isReference(decoded)) return undefined;
    return { ...stretchAt(indices?.[2]?.[0] ?? 0, value), value: decoded, kind: "secret value", grade: "suspect" };
  },
};

export const urls: SecretFinder = {
  name: "urls",
  description: "Passwords, tokens and signatures in URLs and connection strings.",
  ...findingAt([
    encodedField,
    place(IN_URL, "://", String.raw`://${allBut("/:@")}{0,128}:((?!\d{1,5}…)${allBut("/")}{1,256})(?=@[\w[]|…)`),
    // With a slash that should have been escaped. After a port, a slash begins the path.
    place(
      IN_URL,
      "://",
      String.raw`://[\w.-]{1,128}:((?!\d{0,5}/|[$%{])${allBut("/@,")}{1,128}/${allBut("@")}{0,128})@[\w[]`,
    ),
    place("token in a URL", "://", /:\/\/([\w-]{20,256})@\w/),
    place(
      "signed URL",
      "sig= Signature=",
      /(?<=[?&6;](?:X-(?:Amz|Goog)-)?)(?:Signature|sig)=([\w%+/=.~-]{8,2048})/,
      "secret",
    ),
    place(
      WEBHOOK,
      "hooks.slack.com/ discord.com/ discordapp.com/ office.com/",
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|office\.com\/webhook(?:b2)?)\/([\w/@.-]{11,512}\w)/,
    ),
    place(
      WEBHOOK,
      "pagerduty.com/ sumologic.com/ victorops.com/",
      /(?:pagerduty\.com\/(?:integration|x-ere)|sumologic\.com\/receiver\/v1\/\w{1,12}|victorops\.com\/integrations\/[\w/]{1,60}\/alert)\/([\w=-]{20,512})/,
    ),
    // As Mattermost and many others have it. In the API that manages them, `/webhooks/` is followed by an id.
    place(
      WEBHOOK,
      "/hooks/ /webhook/",
      /(?<=:\/\/[\w.:-]{1,128})\/(?:hooks|webhook)\/((?=[a-z/-]{0,40}\d)(?:[\w-]{1,40}\/){0,2}(?:[A-Za-z\d]{20,128}|(?<=webhook\/)[\da-f-]{36}))/,
    ),
    place("token in a URL", "telegram.org/", /telegram\.org\/(?:file\/)?bot\d{1,12}:([\w-]{12,128})/),
    place("Azure client secret", "7Q~ 8Q~", /\dQ~([\w.~-]{31,34})/),
    // Kafka's clients, for a schema registry.
    place(IN_CONNECTION, "user.info", String.raw`user\.info ?[=:] ?[\w-]{1,64}:(${allBut()}{6,256})`),
    // Go's MySQL driver: `user:password@tcp(host)/db`.
    place(
      IN_CONNECTION,
      "@",
      String.raw`(?=@(?:(?:tcp[46]?|unix|cloudsql[\w-]{0,20})?\(|/\w))(?<=(?:^|[\s"'=(]|\\n)[\w.@-]{1,64}:(?!//)(${allBut()}{1,256}))`,
    ),
    // Other Go drivers: `user:password@host/db`.
    place(
      IN_CONNECTION,
      "@",
      String.raw`(?=@(?!sha\d|v\d)[\w.-]{1,128}(?::\d{2,5}|/\w))(?<=(?:^|[\s"'=(]|\\n)(?!mailto)[\w.-]{1,64}:(${allBut(":/@")}{6,256}))`,
    ),
    // Oracle, in JDBC and on a command line: `user/password@host`.
    place(
      IN_CONNECTION,
      "jdbc:oracle: sqlplus expdp impdp",
      String.raw`(?:jdbc:oracle:\w{3,8}:|(?:sqlplus|expdp|impdp)(?: -\w{1,8}){0,4} \\{0,15}["']?)[\w$#]{1,64}/(?:\\{0,15}")?(${allBut("@")}{1,256})`,
    ),
  ]),
};
