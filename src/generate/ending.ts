import { messageOf, ParityError } from "../system/errors.ts";
import { deliver, type Delivery } from "./delivery/deliver.ts";
import { storeReport, storeTest } from "./delivery/files.ts";
import type { Budget } from "./models/budget.ts";
import type { RunOptions } from "./options.ts";
import { redactAll } from "./privacy/keys.ts";
import { ExecutorTimeout } from "./subtask.ts";
import type { Journal } from "./task/journal.ts";
import type { Project } from "./task/scope.ts";
import type { TaskReport } from "./task_types.ts";
import { laneResult, triage } from "./triage/triage.ts";

/** How a run went, as far as the journal does not say. */
export interface Tally {
  /** What went wrong, the gravest first. */
  readonly errors: unknown[];
  readonly budget?: Budget;
  executableCount: number;
}

/** Triages what was proven, delivers it, writes the reports and gives the task its final state, whatever went wrong. */
export async function endRun(project: Project, journal: Journal, tally: Tally, options: RunOptions): Promise<void> {
  const { config: { root, generate }, redact } = project;
  const { workspace, status: { id, specId, lanes }, subtasks } = journal;
  const { errors, budget, executableCount } = tally;
  if (subtasks.length > 0) journal.reach("triaging");
  const sorted = await triage(journal.candidates);
  for (const candidate of sorted.rejected) journal.putCandidate(candidate);
  for (const candidate of sorted.kept) storeTest(workspace, candidate);

  const git: Delivery = { files_added: [], commit_sha: null, pr_comment_url: null, commands: [] };
  const reportOf = (): TaskReport =>
    redactAll({
      task_id: id,
      spec_id: specId,
      ...outcomeOf(errors),
      lane_results: Object.fromEntries(
        lanes.map((lane) => [lane, laneResult(lane, sorted, subtasks, executableCount)]),
      ),
      ...sorted,
      subtasks,
      notices: [...journal.notices, ...new Set(errors.slice(1).map(messageOf))].filter((notice) =>
        notice !== messageOf(errors[0])
      ),
      tokens: { input: 0, output: 0, calls: 0, ...budget?.used, budget: generate.tokenBudget },
      git,
    }, redact);
  if (!options.signal?.aborted && (errors.length === 0 || subtasks.length > 0)) {
    // After a kill from here on, `--apply` can finish the delivery.
    storeReport(workspace, reportOf());
    await deliver({ root, workspace }, reportOf(), options, git).catch((error) => errors.unshift(error));
  }
  const report = reportOf();
  storeReport(workspace, report);
  journal.setState(report.status, report.failure);
}

function outcomeOf([error]: readonly unknown[]): Pick<TaskReport, "status" | "failure"> {
  if (error === undefined) return { status: "done", failure: null };
  const failure = { message: messageOf(error), hint: error instanceof ParityError ? error.hint : undefined };
  return { status: error instanceof ExecutorTimeout ? "executor_timeout" : "failed", failure };
}
