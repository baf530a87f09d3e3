/** What the words of an error say about its cause. They are the same on the console, in `-json` and in a log. */
export interface ErrorMeaning {
  /** The connection to a plugin broke. */
  pluginGone: boolean;
  /** The work was only cut off, by an interrupt or by the loss of its plugin. */
  cancelled: boolean;
  /** Terraform gave up a call to a provider, as it does at an interrupt, or when the provider's process has ended. */
  unanswered?: boolean;
  /** The work itself went well, and a condition on its result does not hold. */
  postcondition: boolean;
  /** Its text ends in what a command printed. */
  quotesOutput: boolean;
  /** The provider that could not be launched, or gave no first answer. "" where the text names none. */
  unstarted?: string;
}

/** Providers that use gRPC quote its codes too, so only these descriptions are about the plugin's own socket. */
const PLUGIN_GONE =
  /^(?:Plugin did not respond|(?:unexpected EOF|connection is shut down)$|rpc error: code = Unavailable desc = (?:transport is closing|all SubConns|error reading from server|.*dial unix))/;
const CANCELLED =
  /^(?:execution halted|(?:operation|Request) cancell?ed)|context canceled|rpc error: code = (?:Unavailable|Canceled)|signal: (?:interrupt|killed|terminated)/m;

const UNANSWERED = /^Request cancelled The \S+GRPCProvider\)\.\w+ request was cancelled/;

const NO_HANDSHAKE =
  /Unrecognized remote plugin message|timeout while waiting for plugin to start|plugin exited before we could connect|fork\/exec \S*terraform-provider-/;
const LAUNCHED = /[Ff]ailed to instantiate provider "(?:[^"]*\/)?([\w-]+)"/;

/** The titles of the warnings that `-target` brings. */
export const TARGETING_TITLES = "Resource targeting is in effect|Applied changes may be incomplete";
export const TARGETING = new RegExp(`^(?:${TARGETING_TITLES})`);

export const OUTPUT_LABEL = /\bOutput:(?:\s|$)/;

export function errorMeaning(summary: string, detail = ""): ErrorMeaning {
  const pluginGone = PLUGIN_GONE.test(summary);
  const text = `${summary} ${detail}`.replace(/\s+/g, " ");
  const quotesOutput = OUTPUT_LABEL.test(text);
  return {
    pluginGone,
    cancelled: pluginGone || CANCELLED.test(`${summary}\n${detail}`),
    unanswered: UNANSWERED.test(text),
    postcondition: summary.startsWith("Resource postcondition failed"),
    quotesOutput,
    unstarted: !quotesOutput && NO_HANDSHAKE.test(text) ? (LAUNCHED.exec(text)?.[1] ?? "") : undefined,
  };
}
