import { type Lines, listLines, NO_LINES } from "../coverage/lines.ts";
import type { StoredEvidence } from "../store/evidence.ts";
import { LOADING } from "../store/run.ts";
import { familyOf } from "../syntax/languages/families.ts";
import { isCode } from "../syntax/outline.ts";
import type { Change } from "./changes.ts";
import { showsCalls, wasEntered } from "./revision.ts";

/** What is known of a changed file beyond one test's evidence. */
export interface CodeContext {
  readonly test: string;
  isTest(path: string): boolean;
  /** The present files that import a path. */
  importersOf(path: string): readonly string[];
  /** The lines that the suite's tests could cover, or did, in the old version. Absent if none measured it. */
  measurable(change: Change): Lines | undefined;
}

/** Why a change to code reaches a test, by the soundness rules in docs/selection.md. */
export function codeReason(change: Change, evidence: StoredEvidence, context: CodeContext): string | undefined {
  const { name, revision: { widened, hasNewTypes, changed } } = change;
  const checksTypes = evidence.is("checks-types");
  if (evidence.has(name, ...LOADING)) {
    if (widened) return `loads ${name}, which ${widened}`;
    if (hasNewTypes && checksTypes) return `checks the types of ${name}, which changed`;
    return inspectionReason(change, evidence) ?? callReason(change, evidence, context);
  }
  if (checksTypes && evidence.has(name, "types") && (widened || hasNewTypes || changed.length > 0)) {
    return `checks the types of ${name}, which ${widened ?? "changed"}`;
  }

  const importer = change.kind === "added" && context.importersOf(name).find((path) => evidence.has(path, ...LOADING));
  if (importer) return `would now load ${name}, through ${importer}`;
  const isImplied = evidence.has(name, "implied");
  if (!isImplied && !mayLoad(change, evidence, context)) return undefined;
  const subject = `may load ${name}${isImplied ? " as setup" : " by a name that is not in its code"}`;
  if (widened) return `${subject}, which ${widened}`;
  return changed.length > 0 && !context.measurable(change) ? `${subject}, which changed` : undefined;
}

/** A computed import can find a new file and, where modules are not traced, may have found any. */
function mayLoad({ name, kind }: Change, evidence: StoredEvidence, { test, isTest }: CodeContext): boolean {
  if (!evidence.is("open") || !isCode(name) || isTest(name) || kind === "unknown") return false;
  return (kind === "added" || !evidence.is("modules")) && familyOf(name) === familyOf(test);
}

function inspectionReason({ name, lineMap }: Change, evidence: StoredEvidence): string | undefined {
  if (evidence.is("reads-source")) return `looks at the text of functions, and ${name} changed`;
  if (!evidence.is("inspects-source")) return undefined;
  // Where reads are traced, only line numbers are left to see, and a stack holds only lines that ran.
  const covered = listLines(evidence.linesIn(name)?.covered ?? NO_LINES);
  const hasStayed = evidence.is("reads") && covered.length > 0 &&
    covered.every((line) => lineMap().before(line) === line);
  return hasStayed ? undefined : `looks at source text or line numbers, and ${name} changed`;
}

function callReason(change: Change, evidence: StoredEvidence, context: CodeContext): string | undefined {
  const { name, revision: { changed, isCoarse } } = change;
  if (changed.length === 0 || (evidence.is("modules") && !evidence.has(name, "loaded"))) return undefined;
  const lines = evidence.linesIn(name);
  const covered = lines?.covered ?? NO_LINES;
  const entered = evidence.enteredIn(name);
  if (isCoarse && covered.length > 0) return `executed ${name}, which changed`;
  const executed = changed.find(({ before }) => wasEntered(before, covered, entered));
  if (executed) return `executed ${executed.before.name}() in ${name}, which changed`;

  const hidesCalls = !evidence.is("calls") &&
    (evidence.is("hides-calls") || (evidence.is("filters-files") && covered.length === 0));
  // A built-in runner measures each file alike for all tests, and says where it does not. A command may not.
  const isMeasured = !hidesCalls && !evidence.has(name, "unmeasured") && (lines || evidence.is("modules"));
  const measurable = isMeasured ? lines?.executable ?? context.measurable(change) : undefined;
  const unseen = changed.find(({ before }) => !measurable || !showsCalls(before, measurable));
  return unseen && `loads ${name}, and coverage cannot show whether it executed ${unseen.before.name}(), which changed`;
}
