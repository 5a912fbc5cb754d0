import { counted } from "../output/wording.ts";
import { ParityError } from "../system/errors.ts";
import { timerDelay } from "../system/time_limit.ts";
import { HIDDEN_HINT } from "./confinement.ts";
import { checkDelivery } from "./delivery/deliver.ts";
import { endRun, type Tally } from "./ending.ts";
import { findGaps } from "./gaps.ts";
import { askerOf, NO_ANSWER_HINT } from "./models/ask.ts";
import { Budget, BudgetError } from "./models/budget.ts";
import { openModel } from "./models/models.ts";
import type { RunOptions } from "./options.ts";
import { planLane } from "./plan.ts";
import type { Session } from "./session.ts";
import { ExecutorTimeout, workOn } from "./subtask.ts";
import type { Journal } from "./task/journal.ts";
import type { Project } from "./task/scope.ts";
import { readSnapshot } from "./task/snapshot.ts";
import type { CandidateRecord } from "./task_types.ts";
import { TestPaths } from "./test_paths.ts";
import { Vetting } from "./vetting.ts";

/** One run of a task, from its snapshot to its reports. Only an interruption and a bug make it reject, after those. */
export async function runPipeline(project: Project, journal: Journal, options: RunOptions): Promise<void> {
  const { tokenBudget, concurrency, timeLimitSeconds } = project.config.generate;
  const tally = { errors: [] as unknown[], budget: new Budget(tokenBudget, concurrency), executableCount: 0 };
  const stop = new AbortController();
  const fail = (error: unknown): void => {
    if (stop.signal.aborted) return;
    // After these two, the other candidates can still be proven.
    if (error instanceof BudgetError || error instanceof ExecutorTimeout) tally.errors.push(error);
    else halt(error);
  };
  const halt = (error: unknown): void => {
    if (!stop.signal.aborted) tally.errors.unshift(error), stop.abort(error);
  };
  const expire = (): void => {
    const message = `The task reached its time limit of ${counted(timeLimitSeconds, "second")}`;
    halt(new ExecutorTimeout(message, { hint: "Raise generate.time_limit, or name fewer sources." }));
  };
  const interrupt = (): void => halt(new ParityError("The task was interrupted"));

  journal.onLog = options.onLog;
  journal.setState("running");
  const timer = setTimeout(expire, timerDelay(timeLimitSeconds));
  options.signal?.addEventListener("abort", interrupt);
  if (options.signal?.aborted) interrupt();
  await work(project, journal, options, tally, stop.signal, fail).catch(fail);
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", interrupt);

  await endRun(project, journal, tally, options);
  options.signal?.throwIfAborted();
  const bug = tally.errors.find((error) => !(error instanceof ParityError));
  if (bug !== undefined) throw bug;
}

async function work(
  project: Project,
  journal: Journal,
  options: RunOptions,
  tally: Required<Tally>,
  signal: AbortSignal,
  fail: (error: unknown) => void,
): Promise<void> {
  const { config: { root, generate: settings }, files, redact, subjects } = project;
  // All that can be refused is refused before the first model call.
  signal.throwIfAborted();
  checkDelivery(root, options);
  const snapshot = readSnapshot(journal.workspace);
  const model = await openModel({ settings, root });
  journal.reach("planning");
  const gaps = await findGaps(project, snapshot.sources.flatMap((path) => subjects.get(path) ?? []), journal, signal);
  tally.executableCount = gaps.reduce((sum, { executableCount }) => sum + executableCount, 0);

  const transcribe = journal.transcribe.bind(journal);
  const ask = askerOf({
    model,
    budget: tally.budget,
    maxReplyTokens: settings.maxReplyTokens,
    signal,
    redact,
    transcribe,
  });
  await using vetting = new Vetting(project, journal, signal);
  const paths = new TestPaths(root, files.paths);
  const session: Session = { project, snapshot, journal, paths, vetting, ask };
  // Lanes are planned in turn, so that their tests get the same paths every time.
  const working: Promise<void>[] = [];
  for (const lane of journal.status.lanes) {
    const assignments = await planLane(session, lane, gaps).catch((error) => (fail(error), []));
    if (assignments.length > 0) journal.reach("generating");
    working.push(...assignments.map((assignment) => workOn(session, assignment).catch(fail)));
  }
  await Promise.all(working);
  if (journal.subtasks.some(({ status }) => status !== "completed") && journal.candidates.some(mayLackFile)) {
    journal.notice(HIDDEN_HINT);
  }
  if (working.length > 0 && journal.candidates.length === 0 && tally.errors.length === 0) {
    throw new ParityError(`The model wrote no test. ${journal.subtasks[0]!.note}`, { hint: NO_ANSWER_HINT });
  }
}

function mayLackFile({ isHallucinated, stability }: CandidateRecord): boolean {
  return isHallucinated || stability === "failing";
}
