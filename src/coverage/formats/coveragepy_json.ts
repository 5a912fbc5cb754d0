import { located } from "../fault.ts";
import { type Entry, FileBuilder, type Listing, namesTests } from "../listing.ts";
import { type JsonObject, lineNumber, listOf, objectOf, pathText, testName } from "../values.ts";

/** pytest-cov ends each context with the phase of the test. */
const PHASE = /\|(setup|run|teardown)$/;

function entryOf(path: string, file: JsonObject): Entry {
  const excluded = new Set(listOf(file.excluded_lines ?? [], "excluded_lines").map(lineNumber));
  const counted = (key: string): number[] => listOf(file[key], key).map(lineNumber).filter((n) => !excluded.has(n));
  const contexts = objectOf(file.contexts ?? {}, "contexts");
  const lines = new FileBuilder();
  for (const line of counted("executed_lines")) {
    lines.add(line, true);
    for (const name of listOf(contexts[line] ?? [], "a line's contexts")) {
      lines.credit(testName(name).replace(PHASE, ""), line);
    }
  }
  for (const line of counted("missing_lines")) lines.add(line, false);
  return { reference: { kind: "file", path }, coverage: lines.build() };
}

export function read({ json = {} }: { json: JsonObject | undefined }): Listing {
  const entries = Object.entries(objectOf(json.files, "files")).map(([key, file]) => {
    const path = pathText(key);
    try {
      return entryOf(path, objectOf(file, "the entry"));
    } catch (error) {
      throw located(error, path);
    }
  });
  return { entries, hasAttribution: namesTests(entries) };
}
