import { javascript } from "../../syntax/languages/javascript.ts";
import type { Language } from "../../syntax/languages/language.ts";
import { languageOf } from "../../syntax/languages/languages.ts";
import { python } from "../../syntax/languages/python.ts";
import type { PreflightFinding } from "../results.ts";
import { preflightJavaScript } from "./javascript/javascript.ts";
import type { PreflightPlace } from "./problem.ts";
import { preflightPython } from "./python.ts";

type Checker = (tests: readonly string[], place: PreflightPlace) => Promise<Map<string, PreflightFinding[]>>;

const CHECKERS = new Map<Language | undefined, Checker>([[javascript, preflightJavaScript], [python, preflightPython]]);

/** Every test's problems, by line, each told once. It runs no test, and reports only what is certain. */
export async function preflight(
  tests: readonly string[],
  place: PreflightPlace,
): Promise<Map<string, PreflightFinding[]>> {
  const problems = new Map(tests.map((test): [string, PreflightFinding[]] => [test, []]));
  for (const [language, group] of Map.groupBy(problems.keys(), languageOf)) {
    for (const [test, found] of await CHECKERS.get(language)?.(group, place) ?? []) {
      const byMessage = Map.groupBy(found.toSorted((left, right) => left.line - right.line), ({ message }) => message);
      problems.set(test, [...byMessage.values()].flatMap((same) => same.slice(0, 1)));
    }
  }
  return problems;
}
