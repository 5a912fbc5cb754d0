import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { type FileLines, mergeFileLines } from "../coverage/model.ts";
import { isFailure } from "../execution/results.ts";
import { fileOfTest } from "../ownership/naming.ts";
import { ParityError } from "../system/errors.ts";
import { readText } from "../system/files.ts";
import { contentHash } from "../system/hashes.ts";
import type { ProjectCopy } from "./copy/project_copy.ts";
import type { Lab, Specimen } from "./lab.ts";
import { lintTest } from "./lint/lint.ts";
import { preflight } from "./preflight/preflight.ts";
import type { FlakeFinding, PreflightFinding } from "./results.ts";
import { tracedBy } from "./reuse/inputs.ts";
import type { Findings } from "./reuse/records.ts";
import { confinedIn, type CopiedRunner, openRunnerIn, type Run } from "./runs.ts";

const RUNS = 3;
const NOT_RUN: Findings = {
  ...{ preflight: [], stability: null, covered: [], mutants: [], hashes: {} },
  hasOverlapped: false,
};

/** A test after pre-flight, lint and its runs without a mutant. */
export interface Examined extends Specimen {
  readonly lint: readonly FlakeFinding[];
  readonly findings: Findings;
  readonly output: string;
  readonly timedOutAfter?: number | undefined;
  readonly isReused: boolean;
}

type Outcome = Pick<Examined, "findings" | "output" | "timedOutAfter">;

/** The project's tests share a copy, as they would share the project. Each candidate has its own. */
export async function examine(lab: Lab, specimens: readonly Specimen[]): Promise<Examined[]> {
  const examined = new Map<Specimen, Examined>();
  const waiting: Examined[] = [];
  for (const specimen of specimens) {
    const { test, suite, owns, candidate } = specimen;
    const isSource = owns.includes(fileOfTest(test));
    const lint = isSource ? [] : await lintTest(test, candidate?.text ?? readText(join(lab.config.root, test)));
    const stored = candidate ? undefined : await lab.records.read("findings", suite, test);
    const known = { ...specimen, lint, findings: stored ?? NOT_RUN, output: "", isReused: stored !== undefined };
    examined.set(specimen, candidate ? { ...known, ...await tryCandidate(lab, known) } : known);
    if (!stored && !candidate) waiting.push(known);
  }

  const outcomes = new Map<string, Outcome>();
  for (const [suite, group] of Map.groupBy(waiting, ({ suite }) => suite)) {
    const missing = await preflightIn(lab, lab.plainCopy(), group);
    const sound = group.map(({ test }) => test).filter((test) => !missing.get(test)?.length);
    const ran = sound.length > 0 ? await repeat(lab, await lab.plainRunner(suite), sound) : undefined;
    for (const { test } of group) {
      const outcome = ran?.get(test) ?? { findings: { ...NOT_RUN, preflight: missing.get(test) ?? [] }, output: "" };
      const hashes = { [fileOfTest(test)]: contentHash(join(lab.plainCopy().root, fileOfTest(test))) };
      const findings = { ...outcome.findings, hashes };
      outcomes.set(test, { ...outcome, findings });
      // The cause of a failure often lies outside the project, as with a database that is down.
      if (findings.stability !== "failing") await lab.records.write("findings", suite, test, findings);
    }
  }
  return [...examined.values()].map((known) => known.candidate ? known : { ...known, ...outcomes.get(known.test) });
}

async function tryCandidate(lab: Lab, specimen: Examined): Promise<Outcome> {
  const { test, suite, candidate, lint } = specimen;
  using copy = lab.newCopy(candidate);
  const missing = (await preflightIn(lab, copy, [specimen])).get(test) ?? [];
  if (missing.length > 0 || lint.some(({ severity }) => severity === "high")) {
    return { findings: { ...NOT_RUN, preflight: missing }, output: "" };
  }
  const failing = (output: string): Outcome => ({ findings: { ...NOT_RUN, stability: "failing" }, output });
  try {
    await using runner = await openRunnerIn(copy, suite, { signal: lab.signal, notice: lab.notice, extraTest: test });
    if (!runner.tests.includes(test)) return failing(`The runner finds no test in ${test}. Check its name and cases.`);
    return (await repeat(lab, runner, [test])).get(test)!;
  } catch (error) {
    if (!(error instanceof ParityError) || lab.signal.aborted) throw error;
    // The candidate is to blame only if the runner opens without it.
    await lab.plainRunner(suite);
    return failing([error.message, error.hint].filter(Boolean).join("\n"));
  }
}

async function preflightIn(
  { signal }: Lab,
  copy: ProjectCopy,
  group: readonly Specimen[],
): Promise<ReadonlyMap<string, readonly PreflightFinding[]>> {
  const tests = group.map(({ test }) => test).filter((test) => test === fileOfTest(test));
  await using checked = await confinedIn(copy, group[0]!.suite, signal, (context) => preflight(tests, context));
  return checked.answer;
}

/** Nothing is put back between the runs, so a test that trips over its own leavings is flaky. */
async function repeat(lab: Lab, runner: CopiedRunner, tests: readonly string[]): Promise<Map<string, Outcome>> {
  const runs = new Map(tests.map((test) => [test, [] as Run[]]));
  for (const test of tests) lab.options.onEvent?.({ type: "step", test, step: "stability" });
  for (let round = 0; round < RUNS; round++) {
    const left = tests.filter((test) => !runs.get(test)!.some(({ result }) => result.timedOutAfter));
    for (const [test, run] of await runner.run(left)) runs.get(test)!.push(run);
  }
  return new Map([...runs].map(([test, own]) => [test, outcomeOf(lab, own, runner.root)]));
}

function outcomeOf(lab: Lab, runs: readonly Run[], root: string): Outcome {
  const failures = runs.map(({ result }) => result).filter(isFailure);
  const passes = runs.filter(({ result }) => !isFailure(result));
  const covered = new Map<string, FileLines>();
  for (const [source, lines] of passes.flatMap((run) => [...run.covered])) {
    covered.set(source, mergeFileLines(covered.get(source), lines));
  }
  const observations = passes.flatMap((run) => run.observations);
  const findings: Findings = {
    ...NOT_RUN,
    stability: failures.length === 0 ? "stable" : passes.length > 0 ? "flaky" : "failing",
    covered: [...covered],
    traced: failures.length === 0 ? tracedBy(observations, root) : undefined,
    hasOverlapped: runs.some(({ hasOverlapped }) => hasOverlapped),
    original: passes[0] && originalOf(lab, passes[0], root),
  };
  // The copy is gone by the time anyone reads this.
  const output = failures[0]?.output.replaceAll(`${pathToFileURL(root)}/`, "").replaceAll(root + sep, "") ?? "";
  return { findings, output, timedOutAfter: failures.at(-1)?.timedOutAfter };
}

/** Coverage of the copy would show such a test as one that executes nothing. */
function originalOf(
  { config, owned }: Lab,
  { result: { test }, covered, observations }: Run,
  root: string,
): string | undefined {
  const unexecuted = owned.get(test)?.filter((source) => !covered.has(source)) ?? [];
  if (unexecuted.length === 0) return undefined;
  const loaded = new Set(observations.flatMap(({ modules = [], files = [] }) => [...modules, ...files]));
  const isNamed = readText(join(root, fileOfTest(test))).replace(/\\+/g, "/").includes(
    `${config.root.replaceAll(sep, "/")}/`,
  );
  return unexecuted.find((source) => isNamed || loaded.has(join(config.root, source)));
}
