import { SDK_LABELS, SDK_ROUTINE, UUID } from "../sdk/routine.ts";
import { type Shapes, sieveFor } from "../sdk/sieve.ts";

/** As `eu-west-1` or `aws-sdk-go-v2`. Letters among digits could be a token. */
const NAME = String.raw`[a-z.-]+\d?`;
const NUMBER = String.raw`\d+`;
const HOST = String.raw`[\d.]+|[a-z\d.-]+\.amazonaws\.com`;
const NO_BODY = '""(?= )';
const MEDIA_TYPE = String.raw`[a-z\d/.-]+|"[a-z\d/.-]+; ?charset=[\w-]+"`;
const SIGNED = String.raw`Credential=[A-Z]{4}\*+[A-Z\d]{4}/[a-z\d/_-]+, SignedHeaders=[a-z\d;-]+`;
/** What the provider and the SDK say of themselves. A user may append anything. */
const PRODUCT = [
  String.raw`(?:APN|HashiCorp|Terraform|terraform-provider-aws|aws-sdk-go(?:-v2)?|ua)/(?:dev|[\d.]+)`,
  String.raw`\(\+https://[a-z./]+\)`,
  String.raw`(?:os|lang|api)/[a-z\d#.]+|md/GO[A-Z]+#[a-z\d]+|m/[A-Za-z\d](?:,[A-Za-z\d]){0,20}`,
].join("|");

const headers = (side: string, byName: Shapes): Shapes =>
  Object.fromEntries(Object.entries(byName).map(([name, value]) => [`http.${side}.header.${name}`, value]));

const ROUTINE: Shapes = {
  ...SDK_ROUTINE,
  "aws.region": NAME,
  "rpc.system": NAME,
  "rpc.system.name": NAME,
  "db.system.name": NAME,
  "messaging.system": "[a-z_]+",
  "net.peer.name": HOST,
  "net.peer.port": NUMBER,
  "tf_aws.sdk": NAME,
  "tf_aws.signing_region": `""|${NAME}`,
  "tf_aws.endpoint": String.raw`"map\[Headers:<nil> Properties:map\[\] URI:map\[(?:[A-Za-z]+:(?:false)? ){1,12}User:<nil>\]\]"`,
  "http.user_agent": `"(?:(?:${PRODUCT})(?: |(?="))){1,20}"`,
  "http.resend_count": NUMBER,
  "http.request.body": NO_BODY,
  "http.response.body": NO_BODY,
  "http.request_content_length": NUMBER,
  "http.response_content_length": NUMBER,
  ...headers("request", {
    accept_encoding: "identity|gzip",
    amz_sdk_invocation_id: UUID,
    amz_sdk_request: String.raw`"(?:ttl=[\dTZ]+; )?attempt=\d+; max=\d+"`,
    authorization: String.raw`"AWS4-HMAC-SHA256 ${SIGNED}, Signature=\*+"`,
    content_type: MEDIA_TYPE,
    x_amz_content_sha256: String.raw`[\da-f]+`,
    x_amz_date: String.raw`[\dTZ]+`,
    x_amz_security_token: String.raw`"\*+"`,
    x_amz_target: String.raw`[A-Za-z]+[\d_]*\.[A-Za-z]+`,
    x_amzn_query_mode: "true",
  }),
  ...headers("response", {
    access_control_allow_origin: String.raw`"\*"`,
    cache_control: '"no-cache, no-store"',
    content_type: MEDIA_TYPE,
    date: String.raw`"[A-Z][a-z]+, \d+ [A-Z][a-z]+ \d+ [\d:]+ GMT"`,
    server: String.raw`Amazon[A-Z\d]+|"[A-Za-z]+/[\d.]+ [A-Za-z]+/[\d.]+"`,
    strict_transport_security: String.raw`"max-age=\d+; includeSubDomains"`,
    vary: "accept-encoding",
    x_amz_bucket_region: NAME,
    x_amz_crc32: NUMBER,
    x_amzn_requestid: UUID,
  }),
};

const LABELS = {
  ...SDK_LABELS,
  "rpc.method": String.raw`[A-Z][A-Za-z]*\d{0,2}/[A-Z][A-Za-z]+`,
  "http.method": "[A-Z]{3,7}",
  "http.url": String.raw`https?://(?:${HOST})(?::\d+)?/`,
  "http.status_code": NUMBER,
  "http.duration": NUMBER,
};

export type Label = keyof typeof LABELS;

export const sieve = sieveFor(ROUTINE, LABELS);
