import { basename, dirname, join } from "node:path";
import { escapeMarkdown, escapeTerminal, formatJson } from "../../output/escape.ts";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, rename, replaceFile } from "../../system/files.ts";
import { guardPath } from "../../system/guard.ts";
import { makeStateFolder } from "../../system/state.ts";
import { type Redact, redactAll } from "../privacy/keys.ts";
import type { CandidateRecord, Subtask, TaskFailure, TaskPhase, TaskState, TaskSummary } from "../task_types.ts";
import { findTask } from "../tasks.ts";
import { type Workspace, workspaceOf } from "../workspace.ts";
import { holdTask } from "./hold.ts";
import { moved, PHASES, SUBTASK_MOVES, TASK_MOVES } from "./states.ts";

const PURPOSE = { unsafe: "task workspace", linked: "task workspace" };

type Identity = Pick<TaskSummary, "id" | "specId" | "branch" | "baseRef" | "lanes">;

/** The one writer of a workspace, for one run. Each change is on disk at once, with no key in it. */
export class Journal implements Disposable {
  readonly notices: string[] = [];
  onLog: ((line: string) => void) | undefined;
  readonly #subtasks = new Map<string, Subtask>();
  readonly #candidates = new Map<string, CandidateRecord>();
  readonly #redact: Redact;
  readonly #lock: Disposable;
  #status: TaskSummary;

  private constructor(readonly workspace: Workspace, status: TaskSummary, redact: Redact, lock: Disposable) {
    this.#status = status;
    this.#redact = redact;
    this.#lock = lock;
  }

  /** Begins a run, and moves the results of the one before beside its logs. */
  static async open(root: string, identity: Identity, redact: Redact): Promise<Journal> {
    const workspace = workspaceOf(root, identity.id);
    makeStateFolder(root);
    for (const folder of [dirname(workspace.runFolder(1)), dirname(workspace.verdicts)]) {
      Deno.mkdirSync(guardPath(root, folder, PURPOSE), { recursive: true });
    }
    using stack = new DisposableStack();
    stack.use(await holdTask(workspace, identity.id));
    const numbers = entriesOf(dirname(workspace.runFolder(1))).map(({ name }) => Number(name.slice(4)) || 0);
    const last = Math.max(0, ...numbers);
    const { plan, verdicts, tests, report } = workspace;
    for (const path of [plan, verdicts, tests, report.md, report.json]) {
      unlessMissing(() => rename(path, join(workspace.runFolder(last), basename(path))));
    }
    Deno.mkdirSync(workspace.runFolder(last + 1));

    const now = new Date().toISOString();
    const times = { createdAt: findTask(root, identity.id)?.createdAt ?? now, startedAt: now, updatedAt: now };
    const status: TaskSummary = {
      ...identity,
      state: "pending",
      phase: "snapshot",
      run: last + 1,
      failure: null,
      ...times,
    };
    const facts = Object.entries(identity).map(([key, value]) =>
      `- ${key}: ${escapeMarkdown(String(value ?? "none"))}`
    );
    replaceFile(workspace.summary, `# Task\n\n${facts.join("\n")}\n`);
    replaceFile(workspace.status, formatJson(status));
    return new Journal(workspace, status, redact, stack.move());
  }

  get status(): TaskSummary {
    return this.#status;
  }

  get subtasks(): Subtask[] {
    return [...this.#subtasks.values()];
  }

  /** In the order of the plan, whichever was written first. */
  get candidates(): CandidateRecord[] {
    const bySubtask = Map.groupBy(this.#candidates.values(), ({ subtask }) => subtask);
    return this.subtasks.flatMap(({ id }) => bySubtask.get(id) ?? []);
  }

  setState(state: TaskState, failure: TaskFailure | null = null): void {
    const phase = state === "done" ? "finished" : this.#status.phase;
    const next = moved(TASK_MOVES, this.#status.state, state);
    // A reader that sees a final state expects no more lines.
    this.log(failure ? `Task ${state}: ${failure.message}` : `Task ${state}`);
    this.#update({ state: next, phase, failure });
  }

  /** Moves on to a phase, unless a later one has begun. */
  reach(phase: TaskPhase): void {
    if (PHASES.indexOf(phase) > PHASES.indexOf(this.#status.phase)) this.#update({ phase });
  }

  /** Adds a subtask to the plan, or changes one. */
  putSubtask(subtask: Subtask): Subtask {
    const from = this.#subtasks.get(subtask.id)?.status ?? "pending";
    if (from !== subtask.status) moved(SUBTASK_MOVES, from, subtask.status);
    this.#subtasks.set(subtask.id, subtask);
    this.#save(this.workspace.plan, { task_id: this.#status.id, subtasks: this.subtasks });
    return subtask;
  }

  putCandidate(candidate: CandidateRecord): CandidateRecord {
    this.#candidates.set(candidate.id, candidate);
    this.#save(this.workspace.verdicts, { candidates: this.candidates });
    return candidate;
  }

  log(message: string): void {
    const line = escapeTerminal(this.#redact(message));
    this.#append("task", `${new Date().toISOString()} ${line}\n`);
    this.onLog?.(line);
  }

  /** A line for the report too, the first time only. */
  notice(message: string): void {
    if (this.notices.includes(message)) return;
    this.notices.push(message);
    this.log(message);
  }

  /** A prompt or a reply. */
  transcribe(title: string, text: string): void {
    const lines = this.#redact(text).split("\n").map((line) => line.split("\t").map(escapeTerminal).join("\t"));
    this.#append("model", `===== ${title} =====\n${lines.join("\n")}\n\n`);
  }

  [Symbol.dispose](): void {
    this.#lock[Symbol.dispose]();
  }

  #update(change: Partial<TaskSummary>): void {
    this.#status = { ...this.#status, ...change, updatedAt: new Date().toISOString() };
    this.#save(this.workspace.status, this.#status);
  }

  #save(path: string, document: object): void {
    replaceFile(path, formatJson(redactAll(document, this.#redact)));
  }

  #append(name: "task" | "model", text: string): void {
    Deno.writeTextFileSync(this.workspace.log(this.#status.run, name), text, { append: true });
  }
}
