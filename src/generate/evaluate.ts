import { posix } from "node:path";
import { difference, intersection, linesOf, listLines } from "../coverage/lines.ts";
import { percentOf } from "../coverage/model.ts";
import { outlineOf } from "../syntax/outline.ts";
import type { Gap } from "./gaps.ts";
import { NoAnswerError } from "./models/ask.ts";
import { outputExcerpt } from "./output_excerpt.ts";
import type { Assignment } from "./prompts/assignment.ts";
import { relevanceQuestion } from "./prompts/reviews.ts";
import type { Session } from "./session.ts";
import type { CandidateRecord } from "./task_types.ts";

const MAX_OUTPUT_CHARACTERS = 6_000;
const STRAYS = "It imports by a path that leads out of the project, or out of a package.";
const UNJUDGED = "Its relevance was not judged.";
const NO_GAIN = "It adds nothing: it runs no line that the owners miss, and kills no mutant that they let through.";
const NO_KILL = "It kills none of the surviving mutants.";

/** A candidate that `vet` has judged. */
export interface Evaluated {
  readonly candidate: CandidateRecord;
  readonly hasTimedOut: boolean;
}

/** Records a test that was just written, and judges it: by `vet`, by what it adds, and then by a model. */
export async function evaluate(session: Session, assignment: Assignment, text: string): Promise<Evaluated> {
  const { journal, vetting, project } = session;
  const { subtask: { id, lane, replans, files_to_create: [path] }, gap, survivors } = assignment;
  const written = journal.putCandidate({
    ...{ id: `${id}.${replans + 1}`, subtask: id, lane, source: gap.path, path: path!, text, verdict: null },
    ...{ reasons: [], stability: null, isHallucinated: false, lint: [], output: "", addedLines: [] },
    ...{ coverageDeltaPct: 0, mutants: [], newKills: [], relevance: null, notes: "", duplicateOf: null },
  });
  const refuse = (reason: string): Evaluated => ({
    candidate: journal.putCandidate({ ...written, verdict: "reject", reasons: [reason] }),
    hasTimedOut: false,
  });
  journal.reach("evaluating");
  if (await importsFromOutside(written)) return refuse(STRAYS);
  const wanted = survivors.length > 0 ? survivors.map(({ id }) => id) : undefined;
  const vetted = await vetting.judge(gap, { path: written.path, source: gap.path, text }, wanted);
  if (!("verdict" in vetted)) return refuse(`${vetted.message}. ${vetted.hint}`);

  const { verdict, reasons, stability, lint, preflight, tried, covered, timedOutAfter } = vetted;
  const gain = gainOf(gap, covered[gap.path] ?? []);
  const killed = tried.filter(({ status }) => status === "killed").map(({ id }) => id);
  const needsKill = verdict !== "reject" && (wanted !== undefined || gain.addedLines.length === 0);
  const newKills = wanted ? killed : needsKill ? await vetting.missedByOwners(gap, killed) : [];
  const isUseless = needsKill && newKills.length === 0;
  const proven: CandidateRecord = {
    ...{ ...written, ...gain, stability, lint, newKills, mutants: tried, isHallucinated: preflight.length > 0 },
    output: outputExcerpt(vetted.output, project.redact, MAX_OUTPUT_CHARACTERS),
    verdict: isUseless ? "reject" : verdict,
    reasons: isUseless ? [wanted ? NO_KILL : NO_GAIN, ...reasons] : reasons,
  };
  const hasTimedOut = timedOutAfter !== undefined;
  if (proven.verdict !== "reject" && !hasTimedOut) {
    return { candidate: await judgeRelevance(session, assignment, proven), hasTimedOut };
  }
  const late = hasTimedOut && stability === "flaky" ? ["It timed out on one of its runs."] : [];
  const rejected = { ...proven, verdict: "reject", reasons: [...late, ...proven.reasons] } as const;
  return { candidate: journal.putCandidate(rejected), hasTimedOut };
}

/** What these covered lines add to the source's matched coverage. */
export function gainOf(
  { matched, missed, executableCount }: Pick<Gap, "matched" | "missed" | "executableCount">,
  covered: readonly number[],
): Pick<CandidateRecord, "addedLines" | "coverageDeltaPct"> {
  const added = difference(linesOf(covered), matched);
  const addedLines = listLines(missed ? intersection(added, missed) : added);
  return { addedLines, coverageDeltaPct: addedLines.length > 0 ? percentOf(addedLines.length, executableCount) : 0 };
}

/** A script's pre-flight follows its imports outside the sandbox, and would tell of the names in an ignored file. */
async function importsFromOutside({ path, text }: CandidateRecord): Promise<boolean> {
  const { value = [], type = [] } = (await outlineOf(path, text)).references;
  return [...value, ...type].some((specifier) =>
    /^\.\.?\//.test(specifier)
      ? `${posix.join(posix.dirname(path), specifier)}/`.startsWith("../")
      : specifier.includes("/..")
  );
}

/** It is on record before the model is asked, so that what was proven outlasts the budget and the time limit. */
async function judgeRelevance(session: Session, about: Assignment, proven: CandidateRecord): Promise<CandidateRecord> {
  const { journal, ask, snapshot } = session;
  const unjudged = journal.putCandidate({ ...proven, verdict: "flag", reasons: [...proven.reasons, UNJUDGED] });
  try {
    const { relevance, notes } = await ask(await relevanceQuestion(snapshot, about, proven.text));
    const verdict = ({ high: proven.verdict, medium: "flag", low: "reject" } as const)[relevance];
    const doubt = relevance === "high" ? [] : [`A model judged its relevance ${relevance}. ${notes}`.trim()];
    return journal.putCandidate({ ...proven, relevance, notes, verdict, reasons: [...doubt, ...proven.reasons] });
  } catch (error) {
    if (error instanceof NoAnswerError) return unjudged;
    throw error;
  }
}
