import type { SecretFinder } from "@tftrace/core";
import { findingAt, type Giveaway, stretchAt } from "../match.ts";
import { isShortLived } from "../values.ts";

/** Not in the middle of a word, though it may follow `\n`, a colour code or `%3D`. */
const START = String.raw`(?<=^|[^A-Za-z\d]|\\[nrt]|\dm|%[\dA-F]{2}|\\u00[\da-f]{2})`;

/** A token that an ellipsis cuts short counts too. */
function shape(kind: string, prefixes: string, letter: string, shortest: number, ahead = ""): Giveaway {
  const keywords = prefixes.split(" ");
  const prefix = `(?:${keywords.join("|").replaceAll(".", "\\.")})${ahead}`;
  return {
    keywords,
    pattern: new RegExp(`${START}${prefix}(?:${letter}{${shortest},16384}|${letter}{4,${shortest}}(?=…))`, "y"),
    read: ({ 0: token, index }) => ({
      ...stretchAt(index, token),
      kind,
      // The id of an access key opens nothing without its secret, which is found under its own name.
      grade: isShortLived(token) || token.startsWith("AKIA") ? "secret" : "credential",
    }),
  };
}

/** Of OpenBao, and of Vault before 1.10. Its prefix is too common to look for unless it is a whole string, or a step of a path. */
const shortVaultToken: Giveaway = {
  keywords: ['"s.', "/s."],
  pattern:
    /["/](s\.(?![A-Z]?[a-z]+(?:[A-Z][a-z]+|[A-Z][A-Z\d]{1,4}[A-Z][a-z]{3,})*\b)[A-Za-z\d]{24}(?:\.[A-Za-z\d]{5,6})?)(?=[\\"\s/?]|$)/y,
  read: ({ 1: token = "", index }) => ({ ...stretchAt(index + 1, token), kind: "Vault token" }),
};

export const tokens: SecretFinder = {
  name: "tokens",
  description: "Tokens whose issuer gives them a prefix, such as ghp_ or AKIA.",
  ...findingAt([
    shape("AWS access key", "AKIA ASIA", "[A-Z\\d]", 16),
    shape("GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_", "[A-Za-z\\d]", 30),
    shape("GitHub token", "github_pat_", "\\w", 30, "(?=\\d)"),
    shape("GitLab token", "glpat- glrt- gldt- glptt-", "[\\w-]", 20),
    shape("Slack token", "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs-", "[A-Za-z\\d-]", 10),
    shape("Google API key", "AIza", "[\\w-]", 30),
    shape("Google access token", "ya29.", "[\\w.-]", 20),
    shape("Google client secret", "GOCSPX-", "[\\w-]", 20),
    shape("HCP Terraform token", "atlasv1.", "[\\w-]", 20),
    shape("Vault token", "hvs. hvb. hvr.", "[\\w-]", 24),
    shortVaultToken,
    shape("private key", "AGE-SECRET-KEY-1", "[A-Z\\d]", 58),
    shape("Stripe key", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_", "[A-Za-z\\d]", 16),
    shape("API key", "sk-", "[\\w-]", 24, "(?:ant-|proj-|(?=[A-Za-z\\d]{32}))"),
    shape("SendGrid key", "SG.", "[\\w.-]", 60, "(?=[\\w-]{22}\\.)"),
    shape("npm token", "npm_", "[A-Za-z\\d]", 36),
    shape("DigitalOcean token", "doo_v1_ dop_v1_ dor_v1_", "[a-f\\d]", 64),
    shape("Databricks token", "dapi", "[a-f\\d]", 32),
    shape("Grafana token", "glsa_ glc_", "[\\w+/=]", 32),
    shape("Tailscale key", "tskey-", "[\\w-]", 20),
    // `{"a":"` in Base64.
    shape("Cloudflare tunnel token", "eyJhIjoi", "[A-Za-z\\d+/=]", 40),
    shape("JSON Web Token", "eyJ", "[\\w.-]", 16, "(?=[\\w-]{8,512}(?:\\.eyJ|…))"),
    // `-----BEGIN ` in Base64, unless `CERTIFICATE` or `PUBLIC` follows.
    shape("private key", "LS0tLS1CRUdJTiB", "[A-Za-z\\d+/=]", 24, "(?!DRVJU|QVUJM)"),
  ]),
};
