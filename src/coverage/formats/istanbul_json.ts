import { located } from "../fault.ts";
import { type Entry, FileBuilder, type Listing } from "../listing.ts";
import { hasRun, type JsonObject, lineNumber, objectOf, pathText } from "../values.ts";

function entryOf(key: string, value: JsonObject): Entry {
  // Some releases of Jest and nyc serialise a wrapper around each file.
  const file = objectOf(value.data ?? value, "data");
  const counts = objectOf(file.s, "s");
  const lines = new FileBuilder();
  for (const [id, statement] of Object.entries(objectOf(file.statementMap, "statementMap"))) {
    const { line } = objectOf(objectOf(statement, "a statement").start, "a statement's start");
    lines.add(lineNumber(line), hasRun(counts[id]));
  }
  return { reference: { kind: "file", path: pathText(file.path ?? key) }, coverage: lines.build() };
}

export function read({ json = {} }: { json: JsonObject | undefined }): Listing {
  const entries = Object.entries(json).map(([key, value]) => {
    try {
      return entryOf(key, objectOf(value, "the entry"));
    } catch (error) {
      throw located(error, pathText(key));
    }
  });
  return { entries };
}
