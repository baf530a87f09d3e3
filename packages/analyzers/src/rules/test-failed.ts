import { defineAnalyzer, type FindingDraft, formatCount, groupBy, type RunError, type TestName } from "@tftrace/core";
import { quoteError } from "../quote.ts";
import { adviceOn, type Facts, firstPlaces, listOf, prose } from "../wording.ts";

const MAX_LEFT = 10;

const keyOf = ({ file = "", name }: TestName) => `${file}/${name}`;

export const testFailed = defineAnalyzer({
  name: "test-failed",
  level: "error",
  description: "A run block of `terraform test` failed, or the teardown after it.",
  help: "An assertion does not hold, or the block's plan or apply gave an error. After an error the file's later blocks are skipped. `terraform test -filter=FILE -verbose` shows the plan or the state of each block.",

  *analyze({ run }) {
    const errorsOf = groupBy(run.errors, ({ test }) => test && keyOf(test));
    errorsOf.delete(undefined);
    for (const test of run.tests?.filter(({ status }) => status === "failed") ?? []) {
      const errors = errorsOf.get(keyOf(test)) ?? [];
      errorsOf.delete(keyOf(test));
      if (errors.length === 0) {
        const message = `${titleOf(test)} failed, and the log does not say why.`;
        yield { message, subject: keyOf(test), advice: adviceOn(run, undefined), evidence: [test.evidence] };
      }
      yield* errors.map((error) => describe(run, test, error));
    }
    // An excerpt may have an error without the line of its run block.
    for (const error of [...errorsOf.values()].flat()) if (error.test) yield describe(run, error.test, error);
    for (const [file, errors] of teardownsOf(run)) yield describeTeardown(file, errors);
  },
});

const titleOf = ({ file, name }: TestName) => `The run block "${name}"${file ? ` of ${file}` : ""}`;

function describe({ tests = [] }: Facts, test: TestName, error: RunError): FindingDraft {
  const { address, source, evidence } = error;
  const own = tests.filter(({ file }) => file === test.file);
  const later = own.slice(own.findIndex(({ name }) => name === test.name) + 1);
  const skipped = later.every(({ status }) => status === "skipped") ? later.map(({ name }) => `"${name}"`) : [];
  return {
    message: prose(
      `${titleOf(test)} failed${address ? ` at ${address}` : ""}: ${quoteError(error)}`,
      skipped.length > 0 && `Skipped after it: ${listOf(skipped)}.`,
    ),
    addresses: address ? [address] : [],
    subject: keyOf(test),
    source,
    evidence: firstPlaces(evidence),
  };
}

/** On standard error alone, only the list of what is left names the file, below the errors. */
function teardownsOf({ errors }: Facts): Map<string | undefined, RunError[]> {
  const own = errors.filter(({ teardown }) => teardown);
  const lists = own.filter(({ teardown }) => teardown?.left);
  const lineOf = ({ evidence }: RunError) => evidence[0]?.line ?? 0;
  return groupBy(
    own,
    (error) => error.teardown?.file ?? lists.find((list) => lineOf(list) > lineOf(error))?.teardown?.file,
  );
}

function describeTeardown(file: string | undefined, errors: readonly RunError[]): FindingDraft {
  const causes = errors.filter(({ teardown, effect }) => !teardown?.left && !effect);
  const [cause, ...others] = causes;
  const addresses = new Set(causes.flatMap(({ address }) => address ?? []));
  const left = [...new Set(errors.flatMap(({ teardown }) => teardown?.left ?? []))];
  // A long list may have been cut short, so it is not counted.
  const shown = left.length > MAX_LEFT ? [...left.slice(0, MAX_LEFT), "more"] : left;
  const what = `The teardown of ${file ?? "a test file"} failed${cause?.address ? ` at ${cause.address}` : ""}`;
  return {
    message: prose(
      cause ? `${what}: ${quoteError(cause)}` : `${what}.`,
      others.length > 0 && `It has ${formatCount(others.length, "more error")}.`,
      left.length > 0 && `Left behind: ${listOf(shown, shown.length)}.`,
    ),
    addresses: [...addresses],
    affected: left.filter((address) => !addresses.has(address)),
    subject: `${file ?? ""} teardown`,
    advice: left.length > 0 ? "Remove what was left behind by hand: no later run will." : undefined,
    source: cause?.source,
    evidence: firstPlaces(errors.flatMap(({ evidence }) => evidence)),
  };
}
