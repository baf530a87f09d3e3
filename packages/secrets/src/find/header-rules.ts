import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { matchesAtKeywords, stretchAt } from "../match.ts";
import { percentDecoded, QUOTE } from "../quoting.ts";
import { holdsGenerated, isTokenLike } from "../values.ts";

/** It ends with the values, in a request, a response or a plan. */
const RULE = new RegExp(
  [
    String.raw`HttpHeaderConfig\.Values\.member\.\d{1,3}=([^\s&"\\]{1,400})`,
    String.raw`(?<=<)HttpHeaderConfig>(?:(?!HttpHeaderConfig)[^]){0,400}?<Values>((?:[\s|]{0,80}<member>[^<]{0,200}</member>){1,8})`,
    String.raw`http_header_name[^{}]{1,300}?[\s"]values(?:${QUOTE})? {0,60}[:=] ?\[([^\]]{1,2000})`,
  ].join("|"),
  "y",
);
const WORD = /(?<!\\)[\w+/=~%-]{12,}/g;

function* find(context: SecretContext): Iterable<FoundSecret> {
  for (const { 0: whole, 1: inForm, 2: inXml, 3: inPlan, index } of matchesAtKeywords(RULE, context)) {
    const values = inForm ?? inXml ?? inPlan ?? "";
    const from = index + whole.length - values.length;
    for (const { 0: word, index: at } of values.matchAll(WORD)) {
      const value = percentDecoded(word);
      if (isTokenLike(value) || holdsGenerated(value))
        yield { ...stretchAt(from + at, word), value, kind: "secret value", grade: "suspect" };
    }
  }
}

export const headerRules: SecretFinder = {
  name: "header-rules",
  description: "The token that a load balancer's rule looks for in a header, whatever that is called.",
  keywords: ["HttpHeaderConfig", "http_header_name"],
  find,
};
