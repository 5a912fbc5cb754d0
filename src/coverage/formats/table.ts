import { messageOf } from "../../system/errors.ts";
import { isMapping } from "../../system/json.ts";
import { Fault, WRITE_AGAIN } from "../fault.ts";
import { LIMITS } from "../limits.ts";
import type { Listing } from "../listing.ts";
import { readChunks } from "../text_stream.ts";
import type { JsonObject } from "../values.ts";

/** An artifact, with as much of its content as tells the formats apart. */
export interface Sample {
  readonly path: string;
  /** The start of the text. */
  readonly head: string;
  /** For XML, the first two elements, as `root/child`. */
  readonly opening: string;
  /** For JSON, the whole document. */
  readonly json: JsonObject | undefined;
}

export type Reader = (sample: Sample) => Listing | Promise<Listing>;

export interface Format {
  readonly name: string;
  recognises(sample: Sample): boolean;
  load(): Promise<{ read: Reader }>;
}

/** The first row that recognises an artifact reads it. */
export const FORMATS: readonly Format[] = [
  {
    name: "parity-json",
    recognises: ({ json }) => Array.isArray(json?.files),
    load: () => import("./parity_json.ts"),
  },
  {
    name: "coveragepy-json",
    recognises: ({ json }) => isMapping(json?.meta) && isMapping(json.files),
    load: () => import("./coveragepy_json.ts"),
  },
  {
    name: "istanbul-json",
    recognises: ({ json }) =>
      json !== undefined && Object.values(json).every((file) => isMapping(file) && (file.statementMap ?? file.data)),
    load: () => import("./istanbul_json.ts"),
  },
  {
    name: "phpunit-xml",
    recognises: ({ opening }) => /^phpunit\/(build|project)$/.test(opening),
    load: () => import("./phpunit_xml.ts"),
  },
  {
    name: "clover",
    recognises: ({ opening }) => /^coverage\/(test)?project$/.test(opening),
    load: () => import("./clover.ts"),
  },
  {
    name: "cobertura",
    recognises: ({ opening }) => /^coverage(\/sources|\/packages)?$/.test(opening),
    load: () => import("./cobertura.ts"),
  },
  {
    name: "jacoco",
    recognises: ({ opening }) => /^report(\/sessioninfo|\/group|\/package|\/counter)?$/.test(opening),
    load: () => import("./jacoco.ts"),
  },
  {
    name: "go",
    recognises: ({ head }) => head.startsWith("mode:"),
    load: () => import("./go.ts"),
  },
  {
    name: "lcov",
    recognises: ({ head }) => /^(TN|SF|KF):/.test(/^[^#\s].*/m.exec(head)?.[0] ?? ""),
    load: () => import("./lcov.ts"),
  },
];

function openingOf(head: string): string {
  const tags = head.matchAll(/<!--.*?(?:-->|$)|<([A-Za-z][\w.:-]*)/gs);
  return tags.flatMap(([, name]) => name ? [name] : []).take(2).toArray().join("/");
}

function parseJson(path: string): JsonObject {
  const text = [...readChunks(path, LIMITS.jsonMiB)].join("");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(`the JSON is malformed or cut off (${messageOf(error).replace(/\s+/g, " ")})`, WRITE_AGAIN);
  }
}

/** Looks into a file; `undefined` if it is blank. */
export function sampleOf(path: string): Sample | undefined {
  const [head] = readChunks(path);
  if (head === undefined) return undefined;
  return {
    path,
    head,
    opening: head.startsWith("<") ? openingOf(head) : "",
    json: head.startsWith("{") ? parseJson(path) : undefined,
  };
}

export function formatOf(sample: Sample): Format {
  const format = FORMATS.find((format) => format.recognises(sample));
  if (format) return format;
  if (sample.head.includes("\0")) throw new Fault("it is not UTF-8 text", "Have the tool write plain UTF-8.");
  throw new Fault(
    "it is not a line coverage report in a known format",
    `A summary is not enough. Write one of: ${FORMATS.map(({ name }) => name).join(", ")}.`,
  );
}
