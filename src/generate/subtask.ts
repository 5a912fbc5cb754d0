import { messageOf, ParityError } from "../system/errors.ts";
import { evaluate } from "./evaluate.ts";
import { NoAnswerError } from "./models/ask.ts";
import type { Assignment } from "./prompts/assignment.ts";
import { replanQuestion } from "./prompts/reviews.ts";
import { writeQuestion } from "./prompts/writer.ts";
import type { Session } from "./session.ts";
import type { CandidateRecord, Subtask } from "./task_types.ts";
import { isKept } from "./triage/triage.ts";

const MAX_REPLANS = 2;

/** A candidate, or the whole run, reached its time limit. */
export class ExecutorTimeout extends ParityError {
  override name = "ExecutorTimeout";
}

/** Writes and judges tests for a subtask until one is kept or it is given up. It rejects with what fails the task. */
export async function workOn(session: Session, given: Assignment): Promise<void> {
  const { journal, ask, project, snapshot } = session;
  let subtask = journal.putSubtask({ ...given.subtask, status: "in_progress" });
  const update = (change: Partial<Subtask>): void => void (subtask = journal.putSubtask({ ...subtask, ...change }));
  const end = (status: Subtask["status"], note?: string): void => {
    update({ status, note });
    journal.log(`${subtask.id} ${status}${note ? `: ${note}` : ""}`);
  };
  const descriptions = [subtask.description];
  let rejected: CandidateRecord | undefined;
  try {
    while (true) {
      const assignment = { ...given, subtask };
      journal.log(`${subtask.id} writing a test for ${subtask.target}`);
      const text = await ask(await writeQuestion(project, snapshot, assignment, rejected));
      const { candidate, hasTimedOut } = await evaluate(session, assignment, text);
      journal.log([`${candidate.id} ${candidate.verdict}`, ...candidate.reasons.slice(0, 1)].join(": "));
      if (isKept(candidate)) return end("completed");
      if (hasTimedOut) throw timeoutOf(candidate, project.config.generate.testTimeoutSeconds);
      if (subtask.replans === MAX_REPLANS) return end("stuck", `Still rejected after ${MAX_REPLANS} replans.`);

      const { fault, notes, description } = await ask(
        await replanQuestion(snapshot, assignment, candidate, descriptions),
      );
      rejected = journal.putCandidate({ ...candidate, notes: `The fault is in the ${fault}. ${notes}`.trim() });
      if (fault === "source") return end("failed", "Its test shows a possible defect, and was left as it is.");
      descriptions.push(description);
      update({ description, replans: subtask.replans + 1 });
    }
  } catch (error) {
    const hasTest = journal.candidates.some((candidate) => candidate.subtask === subtask.id && isKept(candidate));
    if (hasTest) end("completed");
    else end("failed", error instanceof Error ? messageOf(error) : "The task was interrupted");
    if (!(error instanceof NoAnswerError)) throw error;
  }
}

function timeoutOf({ id, source }: CandidateRecord, seconds: number): ExecutorTimeout {
  return new ExecutorTimeout(`The candidate ${id} was killed at its time limit of ${seconds} s`, {
    hint: `Look for an endless loop in ${source} or in the test. If it is only slow, raise generate.test_timeout.`,
  });
}
