import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { type Arena, must } from "./arena.ts";
import { callParity, type Ending, type Moment, survivors } from "./processes.ts";
import { breakSource, NAMES, type Scenario } from "./scenarios.ts";
import { layoutOf, type State, stateOf } from "./state.ts";

const KILLED = 137;

/** What a scenario does when nothing disturbs it. */
export interface Reference {
  readonly scenario: Scenario;
  readonly before: State;
  readonly after: State;
  readonly layout: ReadonlySet<string>;
  readonly status: string;
  readonly moments: readonly Moment[];
}

/** `partial` is a store in which some tests have their new result, or a store that is ahead of the report set. */
export type Landing = "old" | "partial" | "new";

/** A run that was not killed ends as a clean one does, or says why it cannot. */
export function checkEnding({ code, stdout, stderr }: Ending, { code: usual = 0 }: Scenario, cause?: RegExp): void {
  const output = stdout + stderr;
  assert.doesNotMatch(output, /^\s+at .*:\d+|Uncaught|fault in Parity|is damaged|panicked/m);
  if (code === usual || (code === KILLED && !cause)) return;
  assert.ok(code === 1 && cause?.test(output), `Exit code ${code} without its cause: ${output}`);
}

/** Checks what a fault left. With `mayFail`, the fault can also have made tests fail, which the store then says. */
export async function checkWreck(arena: Arena, reference: Reference, mayFail: boolean): Promise<Landing> {
  const { scenario: { isJournaled, writes = [] }, before, after } = reference;
  assert.deepEqual(await survivors(), [], "Processes outlived the run");
  const now = stateOf(arena);
  const isEither = (part: (state: State) => unknown): boolean =>
    [before, after].some((state) => isDeepStrictEqual(part(state), part(now)));

  assert.ok(isEither(({ reports }) => reports), "The report set is neither the old nor the new");
  if (!isJournaled) assert.ok(isEither(({ store }) => store), "The store is neither the old nor the new");
  for (const test of Object.keys({ ...before.store, ...now.store })) {
    const hasFailed = mayFail && /fail|error/.test(now.store[test]?.outcomes.at(-1) ?? "");
    assert.ok(hasFailed || isEither(({ store }) => store[test]), `The store has half a result of ${test}`);
  }
  for (const path of Object.keys({ ...before.files, ...now.files })) {
    const isStaged = writes.some((written) => path.startsWith(`${written}.tmp-`));
    assert.ok(isStaged || isEither(({ files }) => files[path]), `${path} is neither the old nor the new`);
  }
  assert.ok(isEither(({ git }) => git.commits) && isEither(({ git }) => git.index), "Git holds something else");
  assert.match(now.task ?? "done", /^(done|failed)$/);

  const isAt = (state: State): boolean => isDeepStrictEqual({ ...state, task: "" }, { ...now, task: "" });
  return isAt(before) ? "old" : isAt(after) ? "new" : "partial";
}

/** The next run must end as a clean one does, and leave what a clean one leaves. */
export async function checkNextRun(arena: Arena, { scenario, after, layout, status }: Reference): Promise<void> {
  const ending = await callParity(arena, scenario.next?.(arena) ?? scenario.args);
  assert.equal(ending.code, scenario.code ?? 0, `The next run: ${ending.stdout}${ending.stderr}`);
  checkEnding(ending, scenario);
  const { reports, files, git, store } = stateOf(arena);
  assert.deepEqual({ reports, files, git }, { reports: after.reports, files: after.files, git: after.git });
  if (!scenario.isJournaled) assert.deepEqual(store, after.store);
  for (const [test, { records }] of Object.entries(after.store)) assert.deepEqual(store[test]?.records[0], records[0]);
  assert.deepEqual(layoutOf(arena).filter((path) => !layout.has(path)), [], "Litter is left");
  assert.equal(statusOf(arena), status);
}

/** Whatever the store now holds, no test that fails may be skipped. */
export async function checkSelection(arena: Arena): Promise<void> {
  for (const name of NAMES) breakSource(arena, name);
  const { stdout, stderr } = await callParity(arena, ["affected", "--format=json"]);
  assert.equal(stderr, "");
  const selected = JSON.parse(stdout).tests.map(({ test }: { test: string }) => test);
  for (const name of NAMES) assert.ok(selected.includes(`tests/${name}.test.js`), `The broken ${name} is skipped`);
}

export function statusOf({ root }: Arena): string {
  return must(root, "git", "--no-optional-locks", "status", "--porcelain");
}
