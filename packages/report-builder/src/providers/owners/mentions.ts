// What a request names, in lower case. Only whole values count, since one id is often the start of another.

import type { Asked } from "../errand.ts";

const URL_PARTS = /^(?:\w+:\/\/([^/:?]*)[^/?]*)?([^?]*)(?:\?(.*))?/s;
/** A string of JSON that is no key, or the text of an XML element. */
const VALUE = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|>([^<>]+)</g;
/** A path this deep is a file's, and its ends need not all be tried. */
const MAX_STEPS = 24;

function decode(text: string): string {
  try {
    return (text.includes("%") ? decodeURIComponent(text) : text).toLowerCase();
  } catch {
    return text.toLowerCase();
  }
}

function partsOf(url = "") {
  const { 1: host = "", 2: path = "", 3: query = "" } = URL_PARTS.exec(url) ?? [];
  return { host, query, steps: path.split("/").filter(Boolean).slice(0, MAX_STEPS).map(decode) };
}

/** The path of the object that a request is about. */
export const stepsOf = ({ url, objectPath }: Asked): string[] => partsOf(objectPath ?? url).steps;

const formValues = (form: string) =>
  form.split("&").map((pair) => decode(pair.slice(pair.indexOf("=") + 1).replaceAll("+", " ")));

function bodyValues(body = ""): string[] {
  if (/^[\w.]+=/.test(body)) return formValues(body.trim());
  const values: string[] = [];
  for (let match = VALUE.exec(body); match; match = VALUE.exec(body)) {
    const { 1: quoted, 2: isKey, 3: text } = match;
    if (!isKey) values.push((quoted?.replace(/\\(["\\/])/g, "$1") ?? text ?? "").toLowerCase());
  }
  return values;
}

/** An id may be a path, with or without the API's own steps before it. */
const endsOf = (steps: readonly string[]) => [
  `/${steps.join("/")}`,
  ...steps.map((_, at) => steps.slice(at).join("/")),
];

/** A host may begin with the name of a bucket. */
function urlValues(url: string | undefined): string[] {
  const { host, query, steps } = partsOf(url);
  const labels = host.toLowerCase().split(".");
  const hostStarts = labels.slice(1).map((_, at) => labels.slice(0, at + 1).join("."));
  return hostStarts.concat(steps, endsOf(steps), formValues(query));
}

/** Every value in these requests. Those of one call often have the same URL, which is then read once. */
export function valuesOf(requests: readonly Asked[]): Set<string> {
  const values = new Set<string>();
  const add = (some: readonly string[]) => {
    for (const value of some) values.add(value);
  };
  let previous: Asked | undefined;
  for (const request of requests) {
    if (request.objectId !== undefined) add(endsOf(request.objectId.toLowerCase().split("/")));
    if (!previous || request.url !== previous.url) add(urlValues(request.url));
    add(bodyValues(request.body));
    previous = request;
  }
  return values;
}

/** The ways to write the id of the object at a request's URL, and then those of each object that it is a part of. */
export function pathIdsOf(request: Asked): string[][] {
  if (request.objectId !== undefined) return [[request.objectId.toLowerCase()]];
  const steps = stepsOf(request);
  return steps.map((_, cut) => endsOf(steps.slice(0, steps.length - cut)));
}

/** The name of what a request is about: the one that it sends, or else the last step of its path. */
export function subjectsOf({ url, body = "", objectId, objectPath }: Asked): string[] {
  const stated = objectId ?? objectPath;
  if (stated !== undefined) return [lastStepOf(stated.toLowerCase())];
  const names = [...body.matchAll(/"name"\s*:\s*"([^"\\]+)"/g)];
  const subject = names.length === 1 ? names[0]?.[1]?.toLowerCase() : partsOf(url).steps.at(-1);
  return subject === undefined ? [] : [subject];
}

/** The collection that holds a request's object, such as `firewalls`. */
export function collectionOf(request: Asked): string | undefined {
  const steps = stepsOf(request);
  return steps.at(steps.at(-1) === subjectsOf(request)[0] ? -2 : -1);
}

export const lastStepOf = (id: string): string => id.slice(id.lastIndexOf("/") + 1);
