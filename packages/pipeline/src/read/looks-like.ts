export const HOW_TO_CAPTURE = "to capture one with TF_LOG=trace: tftrace run terraform apply";

const UNPACK = "unpack it, and give the log";
const NO_OUTPUT = "but none of its lines is Terraform's";

/** By how a text begins once it is decoded, so a byte that is no UTF-8 is U+FFFD. The first that matches is told. */
const LOOKS: [pattern: RegExp, look: string, remedy?: string][] = [
  [/^\uFFFD7zXZ/, "an xz file", UNPACK],
  [/^BZh\d1AY&SY/, "a bzip2 file", UNPACK],
  [/^\(\uFFFD\/\uFFFD/, "a Zstandard file", UNPACK],
  [/^(?:7z\uFFFD|Rar!|.{200,257}ustar)/s, "an archive that is no zip", UNPACK],
  [/^%PDF-/, "a PDF", "give the log as text"],
  [/^(?:\uFFFDPNG|GIF8[79]a|.{2,6}(?:JFIF|Exif)|RIFF.{1,4}WEBP)/s, "a picture", "give the log as text"],
  [/^\{\\rtf/, "rich text", "save it as plain text"],
  [/^\0?(?:[^\0]\0){8}/, "UTF-16 without a byte-order mark", "save it as UTF-8"],
  [/\0/, "binary data"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer", "fetch the file with `git lfs pull`"],
  [/^\s*<(?:!doctype html|html|head|body)/i, "a web page", "download the raw log, or copy its text"],
  [/^\s*<[?a-z]/i, "XML"],
  [
    /^(?:(?:resource|data|module|variable|provider|output) "[^"\n]+".*|terraform |locals )\{/m,
    "Terraform configuration",
    "give its folder",
  ],
  [/^\s*\{.*\}\s*\n\{/, `lines of JSON, ${NO_OUTPUT}`],
  [/^\s*[[{]\s*["{]/, "JSON, but no plan, state or report", "if it holds a log, take the text out with `jq -r`"],
  [/\d errors? occurred:\s+\* exit status/, "only the last lines of Terragrunt", "give the output above them too"],
  [/##\[(?:group|section)\]|^\[Pipeline\]|Running with gitlab-runner/m, `the log of a CI job, ${NO_OUTPUT}`],
  [/\[[\d.]+[BKM] blob data\]$/m, "a journal without its coloured lines", "run journalctl with --all"],
  [/^(?:[\w.]+=\S.* ){2}[\w.]+=/, `lines of logfmt, ${NO_OUTPUT}`],
  [/^(?:.{0,40}\d\d:\d\d:\d\d.*\n){2}/m, "another program's log"],
  [/^Traceback \(most recent|^\s+at .+:\d+|^goroutine \d+/m, "another program's stack trace"],
  [/^[A-Za-z\d+/=\r\n]{200,}$/, "base64", "decode it with `base64 -d`"],
  [/^[\w@".]+(?:,[\w@".]+)+\r?\n.*,/, "comma-separated values", "if they hold a log, take that column out"],
];

/** As much as any of the patterns needs. */
const HEAD_LENGTH = 4096;

/** Why a text that begins so is refused, and what to do. */
export function refusalOf(text: string): string {
  const head = text.slice(0, HEAD_LENGTH);
  if (head.trim() === "") return `it is empty; ${HOW_TO_CAPTURE}`;
  const [, look = `plain text, ${NO_OUTPUT}`, remedy = HOW_TO_CAPTURE] =
    LOOKS.find(([pattern]) => pattern.test(head)) ?? [];
  return `it is not a Terraform or OpenTofu log: it looks like ${look}; ${remedy}`;
}
