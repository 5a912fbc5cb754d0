// Selection on a real project: whether it ever skips a failure, and how much it selects beside its rival.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { loadConfig } from "../../src/config/load.ts";
import { readReportSet } from "../../src/coverage/report_set.ts";
import { isFailure } from "../../src/execution/results.ts";
import { listProjectFiles } from "../../src/impact/project_files.ts";
import { affected } from "../../src/record/affected.ts";
import { runTests } from "../../src/record/run_tests.ts";
import { suitesOf } from "../../src/record/suites.ts";
import { ParityError } from "../../src/system/errors.ts";
import { exists, listFiles, readText, remove } from "../../src/system/files.ts";
import { statePaths } from "../../src/system/state.ts";
import { type Edit, KINDS, seededEdits } from "./edits.ts";
import { write } from "./projects.ts";
import { RIVALS } from "./rivals.ts";
import { report, scratchFolder } from "./timing.ts";

const EDITS = Number(Deno.env.get("BENCH_EDITS") ?? 100);
const SEED = Deno.env.get("BENCH_SEED") ?? "1";
/** Counts what is selected, and runs nothing more. */
const ONLY_COUNTS = Deno.env.has("BENCH_ONLY_COUNTS");
const TIMEOUT_SECONDS = 120;

export async function benchSelection(folder: string): Promise<void> {
  using scratch = scratchFolder();
  const root = join(scratch.path, "project");
  cpSync(folder, root, { recursive: true, verbatimSymlinks: true, filter: (path) => !path.endsWith("/.parity") });
  const options = { config: join(root, "parity.yaml"), check: false, keepGoing: true, timeout: TIMEOUT_SECONDS };
  const config = loadConfig(options);
  const { store } = statePaths(root);
  const set = join(root, config.reports);
  const bytes = (): string[] => listFiles(set).map((path) => readText(join(set, path)));

  // Cold caches move Python's garbage collection, and with it the lines that a dropped generator runs.
  await runTests(options);
  const first = await runTests(options);
  if (!first.passed) throw new Error(`The tests of ${folder} fail before any edit`);
  const recorded = Deno.readFileSync(store);
  const sizes = `${Math.round(recorded.length / 1024)} KiB / ${Math.round(bytes().join("").length / 1024)} KiB`;
  const tests = first.results.map(({ test }) => test);
  const [suite] = await suitesOf(config, {});

  const { files } = readReportSet(set, root)!;
  const sources = suite!.sources.filter((path) => files.get(path)?.covered.length);
  const edits = await seededEdits({ root, sources, tests, files: listProjectFiles(root).sort() }, EDITS, SEED);
  const [rivalName, rival] = RIVALS[config.test.runner!]!;
  // pytest-testmon crashes on some projects.
  const picksOf = await rival(root, edits.filter(({ kind }) => kind === "body").map(({ path }) => path)).catch(
    () => {},
  );

  const always = (await affected(options)).tests.map(({ test }) => test);
  const failuresOf = async (paths: readonly string[]): Promise<string[]> => {
    if (paths.length === 0 || ONLY_COUNTS) return [];
    // Without a set to keep fresh, exactly these run.
    remove(set);
    return await runTests({ ...options, paths }).then(
      ({ results }) => results.filter(isFailure).map(({ test }) => test),
      (error) => error instanceof ParityError ? [...paths] : Promise.reject(error),
    );
  };
  const shares = new Map<string, number[]>(KINDS.map((kind) => [kind, []]));
  const totals = { ours: 0, theirs: 0, beyond: 0, always: 0, theirMisses: 0, compared: 0 };
  const faults: string[] = [];
  for (const [index, edit] of edits.entries()) {
    Deno.writeFileSync(store, recorded);
    using _edit = apply(root, edit);
    const selected = (await affected(options)).tests.map(({ test }) => test);
    shares.get(edit.kind)!.push(selected.length);
    const said = `edit ${index} (${edit.kind} of ${edit.path})`;

    if (edit.kind === "harmless" && !ONLY_COUNTS) {
      const carried = (await runTests({ ...options, affected: true })).passed && bytes();
      const whole = (await runTests(options)).passed && bytes();
      if (whole) totals.compared++;
      if (JSON.stringify(carried) !== JSON.stringify(whole)) faults.push(`${said} published other bytes`);
      continue;
    }
    const skipped = tests.filter((test) => !selected.includes(test) && exists(join(root, test.split("::")[0]!)));
    for (const test of await failuresOf(skipped)) faults.push(`${said} skipped ${test}, which fails`);
    if (edit.kind !== "body" || !picksOf) continue;

    const theirs = await picksOf(edit.path);
    totals.ours += selected.length;
    totals.theirs += theirs.length;
    const beyond = selected.filter((test) => !theirs.includes(test) && !always.includes(test));
    totals.beyond += beyond.length;
    totals.always += selected.filter((test) => always.includes(test) && !theirs.includes(test)).length;
    write(root, edit.path, edit.tripwire!);
    totals.theirMisses += (await failuresOf(beyond)).length;
  }

  const mean = (counts: number[]): string => (counts.reduce((sum, count) => sum + count, 0) / counts.length).toFixed(1);
  report(`selection on ${folder}: ${tests.length} tests, ${edits.length} edits, seed ${SEED}`, {
    ...!ONLY_COUNTS &&
      { "skipped failures or other bytes (none)": faults.join("\n    ") || `none (${totals.compared} sets compared)` },
    ...Object.fromEntries(
      [...shares].map(([kind, counts]) => [`selected after ${counts.length} of kind ${kind}`, mean(counts)]),
    ),
    [`body edits, against ${rivalName}`]: !picksOf
      ? "it cannot run here"
      : `${(totals.ours / totals.theirs).toFixed(2)}x (${totals.ours} / ${totals.theirs})`,
    "  beyond it, tests that always run": String(totals.always),
    "  beyond it, others": `${totals.beyond}, of which ${totals.theirMisses} fail if the edited code throws`,
    "the store against the report set (smaller)": sizes,
  });
}

function apply(root: string, { path, text }: Edit): Disposable {
  const absolute = join(root, path);
  const before = exists(absolute) ? Deno.readFileSync(absolute) : undefined;
  const folder = join(absolute, "..");
  const created = exists(folder) ? absolute : folder;
  text === undefined ? remove(absolute) : write(root, path, text);
  return { [Symbol.dispose]: () => before ? Deno.writeFileSync(absolute, before) : remove(created) };
}
