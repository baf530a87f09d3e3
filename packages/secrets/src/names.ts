/** What a field's name says of its value. A `payload` holds whatever the user put there; a `key` may open a door or name a row. */
export type NameClass = "secret" | "key" | "payload" | "harmless" | "unknown";

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`;

const KEY_QUALIFIER = anyOf(`access account activation admin api app application auth certificate client customer
  deploy encryption functions host ingest instrumentation integration license master preshared primary priv private
  readonly recovery routing secondary service shared signing ssh storage subscription tls unseal write`);

/** Written as one word with what it opens, as in `bindpass` or `rootpw`. */
const SHORT_PASSWORD = `(?<!${anyOf("by com sur over under tres multi one two first single")})(?:pass|pw)(?:_|$)`;

const SECRET = new RegExp(
  `pass_?(?:word|wd|phrase|code)|${SHORT_PASSWORD}|(?<!in)secure_?(?:value|json_?data)|protected_?settings|(?:snmp\\w*|^r[ow])community|community_?string|masterauth|_salt$|(?:otp|mfa|string)_?seed$|(?:client|saml)_?assertion|secrets?(?:_|$|key|string|access)|tokens?(?:_|$)|${KEY_QUALIFIER}_?keys?(?:_|$)|(?:^|_)${anyOf(`
    phash pwd psk pat credentials? creds authorization auth cookie sig signature sas jwt bearer plaintext key_material
    connection_?strings? conn_str dsn kube_?config session_?id external_?id`)}(?:_|$)`,
);

/** Tokens that page through a list or make a call repeatable, and flags and settings that merely mention a secret. */
const NOT_A_SECRET = new RegExp(
  `${anyOf("next page paging pagination continuation continue client idempotency creation request skip sync change lock http help")}_?token|^${anyOf("has is use get enable require allow manage skip max min")}_|public_?key`,
);

const HARMLESS = new RegExp(
  `(?:^|_)${anyOf(`
    account action address age algorithm arn at bucket cidr class code count created date days description dir domain duration
    enabled encoding endpoint env environment error etag expiration expires expiry field file fingerprint format group host
    id identifier image in kind label length link location message method mode module name namespace operation path
    period policy port prefix profile project protocol provider reason ref region required resource role scheme scope
    size sku source spec stage state status subnet suffix table tag tier time timeout timestamp ttl type uri url usage used
    version workspace zone`)}s?$`,
);

/** After a secret's name these make a setting's, as in `token_policies`. Alone they say nothing of a value. */
const SETTING = new RegExp(
  `_${anyOf("alg audience behavior flow lifespan mechanism permission policies strategy style supported unit")}s?$`,
);

/** Endings that are harmless in general, but not after these words. */
const SECRET_DESPITE_ENDING =
  /(?:keys?|(?:session|external)_?id|access_key_id|(?:auth|authorization|pass)_code|^secret_id)$/;

/** Keys that look something up. */
const LOOKUP_KEY = new RegExp(
  `(?:^|_)${anyOf("partition sort hash range row foreign kms cache object s3 state tag label index idempotency lock")}_?keys?$`,
);

const PAYLOAD =
  /(?:^|\.)(?:value|data|content|(?:user|custom)_?data(?:_base64)?|(?:encrypted|string|parameter)_value)$/;

const toSnakeCase = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z])/g, (_, last, next, acronym) =>
      acronym ? `${acronym}_` : `${last}_${next}`,
    )
    .replaceAll("-", "_")
    .toLowerCase();

function judge(name: string): NameClass {
  const path = toSnakeCase(name).replace(/[._]?\d+$/, "");
  const own = path.slice(path.lastIndexOf(".") + 1);
  if (/^(?:role_)?session_name$/.test(own)) return "secret";
  if (NOT_A_SECRET.test(own)) return "harmless";
  // `SecretId` names a secret in AWS. Vault's `secret_id` is one.
  if (SECRET.test(own) && name !== "SecretId" && SECRET_DESPITE_ENDING.test(own)) return "secret";
  if (LOOKUP_KEY.test(own) || name === "each.key") return "harmless";
  // In the environment, as `PAYMENT_KEY`, a key is one that opens something.
  if (/^[A-Z\d_]+_KEY$/.test(name)) return "secret";
  if (/(?:^|_)keys?$|^(?:code|key_?value)$/.test(own)) return "key";
  if (HARMLESS.test(own)) return "harmless";
  if (SECRET.test(own) && !SETTING.test(own)) return "secret";
  return PAYLOAD.test(path) ? "payload" : "unknown";
}

/** Under other secret names, such as `secret`, `auth` or `token_use`, stands as often a name or a setting. */
export const PLAINLY_SECRET =
  /(?:pass(?:word|wd|phrase|code)?|pwd?|token|key|client_?secret|secret_?(?:string|binary|data)|connection_?string)(?:_wo)?\d*$/i;

/** What the name of a list or a map of secrets ends in, with or without an "s". */
export const HOLDER_NOUNS = ["password", "passphrase", "secret", "token", "key", "credential", "cred"];
/** The maps in which cloud-init takes logins, and Grafana and Azure whatever they will encrypt. */
export const SEALED_MAPS = [
  "chpasswd",
  "secureJsonData",
  "secure_json_data",
  "protectedSettings",
  "protected_settings",
];

/** Some part of every name that `classifyName` may call a secret or a key. */
export const NAME_PARTS = `pass pw psk secret secure token key cred auth sig jwt bearer plaintext conn dsn kube session
  external assertion phash community _salt seed`.split(/\s+/);

/**
 * What a list or a map holds. `passwords`: people choose them, so any text may be one. `secrets`: tokens or keys, or
 * else their names. `mixed`: some secrets, among names and settings.
 */
export type Holding = "passwords" | "secrets" | "mixed";

export function holdingOf(name: string): Holding | undefined {
  if (classifyName(name) !== "secret") return undefined;
  if (/pass(?:word|phrase)s$/i.test(name)) return "passwords";
  const ofSecrets = /(?:token|(?:api|secret|access|private|license|unseal|recovery)[_-]?key)s(?:_b(?:ase)?64|_hex)?$/i;
  return ofSecrets.test(name) ? "secrets" : "mixed";
}

/** A resource, a module or a variable may be called `password`, and be followed by its news. */
export const isAddress = (name: string): boolean =>
  /(?:^|\.)(?:module|var|local|output|[a-z\d]+_\w+)\.[^.]+$/.test(name);

const MOST_JUDGED = 4096;
const judged = new Map<string, NameClass>();

/** Judges a name in any style: `db_password`, `X-Api-Key`, `SecretString`, `http.request.header.cookie`. */
export function classifyName(name: string): NameClass {
  let verdict = judged.get(name);
  if (verdict === undefined) {
    if (judged.size >= MOST_JUDGED) judged.clear();
    verdict = judge(name);
    judged.set(structuredClone(name), verdict);
  }
  return verdict;
}
