import { posix } from "node:path";
import type { Config } from "../config/config.ts";
import type { JunitCase } from "../coverage/junit.ts";
import { identifierOf } from "../ownership/naming.ts";
import { resolveTestNames } from "../ownership/test_names.ts";
import type { RunPayload } from "../store/payload.ts";
import { isCode } from "../syntax/outline.ts";
import { listProjectFiles } from "./project_files.ts";

/** The outcome of a file is the first of these that one of its cases has. */
const STRONGEST_FIRST = ["error", "fail", "pass", "skip"] as const;
/** A class name such as `cart` or `test` may well be a source's name too. */
const LOOKS_LIKE_TEST = /(^|[^a-z])(test|spec)s?([^a-z]|$)|(Test|Spec|IT)s?([^a-z]|$)/;

/** Joins JUnit cases into one result for each test file. A case that matches no file is a result of its own. */
export async function resultsOfCases(
  { root, structures }: Config,
  cases: readonly JunitCase[],
): Promise<RunPayload["results"]> {
  const files = listProjectFiles(root).filter((path) => isCode(path) && LOOKS_LIKE_TEST.test(path));
  const naming = structures[0]?.naming;
  const owners = new Map(files.map((path) => [path, naming ? identifierOf(path, naming) : path]));
  const names = cases.flatMap(spellingsOf);
  const resolved = await resolveTestNames(names, { root, owners, recorded: new Map() });
  const testOf = (found: JunitCase): string => {
    const file = spellingsOf(found).map((name) => resolved.get(name)!).find((tests) => tests.length === 1)?.[0];
    const { classname, name } = found;
    return file ??
      (classname && classname !== name ? `${classname}::${name}` : name.trim() || "(unnamed)").slice(0, 1_000);
  };
  return [...Map.groupBy(cases, testOf)].map(([test, all]) => ({
    test,
    status: STRONGEST_FIRST.find((status) => all.some(({ outcome }) => outcome === status))!,
    durationMs: all.reduce((sum, { durationMs }) => sum + durationMs, 0),
  }));
}

/** By `file`, else by `classname`. pytest names a module that failed to load in `name` alone. */
function spellingsOf({ file, classname, name }: JunitCase): string[] {
  const className = classname || (/^[\w./-]+$/.test(name) ? name : "");
  // A nested Java class lies in its outer class's file.
  return [file && posix.normalize(file), className.replace(/\$.*/, "")].flatMap((spelling) => spelling || []);
}
