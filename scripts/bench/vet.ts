// `parity vet` against StrykerJS or mutmut, on one test and the source that it owns, with one worker each.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE, loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { findEnvironment } from "../../src/runners/pytest/environment.ts";
import { readText, remove } from "../../src/system/files.ts";
import { vet } from "../../src/vet/vet.ts";
import { ratio, report, run, scratchFolder, timed } from "./timing.ts";

/** How many mutants are also given a new process each. */
const COMPARED = 20;

interface Pair {
  readonly root: string;
  readonly test: string;
  readonly source: string;
  readonly sourceFolder: string;
}

/** Each gives the number of mutants against which it ran the test. */
const RIVALS: Readonly<Record<string, { name: string; run(pair: Pair): Promise<number> }>> = {
  vitest: { name: "StrykerJS", run: runStryker },
  pytest: { name: "mutmut", run: runMutmut },
};

/** The project must have its rival installed: @stryker-mutator/core and /vitest-runner, or mutmut. */
export async function benchVet(folder: string, test: string): Promise<void> {
  using scratch = scratchFolder();
  const root = join(scratch.path, "project");
  cpSync(folder, root, { recursive: true, verbatimSymlinks: true });
  remove(join(root, ".parity", "vet"));
  const options = { config: join(root, CONFIG_FILE), paths: [test], workers: 1, delta: false };
  const [pair] = discoverSources(loadConfig(options)).flatMap(({ structure, sources }) =>
    sources.filter(({ owners }) => owners.includes(test)).map(({ path }) => ({ ...structure, source: path }))
  );
  const rival = RIVALS[pair?.test.runner ?? ""];
  if (!pair || !rival) throw new Error(`${test} must own a source, and be run by one of: ${Object.keys(RIVALS)}`);

  const vetAll = async (): Promise<ReadonlyMap<string, string>> =>
    new Map((await vet({ ...options, mutants: "all" })).tests[0]!.tried.map(({ id, status }) => [id, status]));
  const firstMs = await timed(vetAll)();
  const secondMs = await timed(vetAll)();
  const warm = await vetAll();
  const cold = (await vet({ ...options, mutants: COMPARED, cache: false, warm: false })).tests[0]!.tried;
  let theirs = 0;
  const rivalMs = await timed(async () => theirs = await rival.run({ ...pair, root, test }))();
  const agreeing = cold.filter(({ id, status }) => warm.get(id) === status);
  report(`vet ${test} in ${folder}`, {
    [`mutants per second, against ${rival.name}`]: ratio(rivalMs / theirs, firstMs / warm.size),
    [`mutants of Parity and of ${rival.name}`]: `${warm.size} and ${theirs}`,
    "a second vet, against the first": ratio(secondMs, firstMs),
    "the same outcome in a new process": `${agreeing.length} of ${cold.length}`,
  });
}

async function runStryker({ root, test, source }: Pair): Promise<number> {
  const config = { testRunner: "vitest", mutate: [source], testFiles: [test], concurrency: 1, reporters: ["json"] };
  Deno.writeTextFileSync(join(root, "stryker.bench.json"), JSON.stringify(config));
  await run(root, [join(root, "node_modules/.bin/stryker"), "run", "stryker.bench.json"]);
  const mutants: { status: string }[] =
    JSON.parse(readText(join(root, "reports/mutation/mutation.json"))).files[source].mutants;
  return mutants.filter(({ status }) => status !== "NoCoverage" && status !== "Ignored").length;
}

async function runMutmut({ root, test, source, sourceFolder }: Pair): Promise<number> {
  const settings = { source_paths: sourceFolder, only_mutate: source, pytest_add_cli_args_test_selection: test };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  Deno.writeTextFileSync(join(root, "setup.cfg"), `\n[mutmut]\n${lines.join("")}`, { append: true });
  const mutmut = [findEnvironment({ root, cwd: root }).python, "-m", "mutmut"];
  await run(root, [...mutmut, "run", "--max-children=1"]);
  await run(root, [...mutmut, "export-cicd-stats"]);
  const { total, no_tests: untested } = JSON.parse(readText(join(root, "mutants/mutmut-cicd-stats.json")));
  return total - untested;
}
