import { resolve } from "node:path";
import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { openProject, type Project } from "../impact/project.ts";
import type { Reason } from "../impact/selection.ts";
import { discoverSources, filesOf } from "../ownership/sources.ts";
import { ParityError } from "../system/errors.ts";
import { sortedByPath } from "../system/paths.ts";
import { chooseTests, compare, listTests } from "./comparison.ts";
import { waitingFor } from "./destination.ts";
import { OpenSuite } from "./open_suite.ts";
import type { TestOptions } from "./options.ts";
import { fingerprintsOf, suitesOf } from "./suites.ts";
import { openWorkspace } from "./workspace.ts";

/** What `affected` takes. */
export interface AffectedOptions extends ProjectOptions, Pick<TestOptions, "signal" | "onEvent"> {}

/** The tests that a change can reach. */
export interface Affected {
  /** Whether a cause that holds for any test, such as a new lock file, selects them all. */
  readonly all: boolean;
  /** How many tests there are. */
  readonly total: number;
  /** In byte order, each with up to five reasons. */
  readonly tests: readonly { readonly test: string; readonly reasons: readonly string[] }[];
}

/** Compares each test's inputs with what it last saw, and names the tests that are owed. It runs none. */
export async function affected(options: AffectedOptions = {}): Promise<Affected> {
  const config = loadConfig(options);
  const { root } = config;
  const discovered = discoverSources(config, options);
  const suites = await suitesOf(config, options, discovered);
  using _workspace = await openWorkspace(root, waitingFor(options));
  using project = openProject(config, { files: filesOf(discovered), onWarning: options.onWarning });
  const fingerprints = await fingerprintsOf(project, suites, options.signal);

  await using runners = new AsyncDisposableStack();
  const place = { root, target: resolve(root, config.reports) };
  const opened = suites.map((suite, index) => runners.use(new OpenSuite(suite, fingerprints[index]!, place, options)));
  const reasons = await project.store.recovering(() => reasonsByTest(project, opened, options));
  const selected = sortedByPath(reasons).filter(([, all]) => all.length > 0);
  return {
    all: selected.length === reasons.size && selected.some(([, all]) => all.some(({ isBlanket }) => isBlanket)),
    total: reasons.size,
    tests: selected.map(([test, all]) => ({ test, reasons: [...new Set(all.map(({ text }) => text))] })),
  };
}

async function reasonsByTest(
  project: Project,
  suites: readonly OpenSuite[],
  options: AffectedOptions,
): Promise<Map<string, Reason[]>> {
  const comparison = compare(project);
  try {
    await listTests(project, suites, comparison);
  } catch (error) {
    // A change that keeps the framework from starting breaks every test that it had.
    const { listings } = comparison.ledger;
    if (!(error instanceof ParityError) || !suites.some(({ fingerprint }) => listings.has(fingerprint))) throw error;
    options.onWarning?.(`${error.message}. Run "parity test" to see why.`);
    const tests = suites.flatMap((
      { fingerprint, suite },
    ) => [...listings.get(fingerprint)?.tests ?? [], ...suite.owners.keys()]);
    return new Map(tests.map((test) => [test, [{ text: "the runner cannot list its tests", isBlanket: true }]]));
  }
  const reasons = new Map<string, Reason[]>();
  for (const byTest of (await chooseTests(project, suites, comparison)).values()) {
    for (const [test, choice] of byTest) reasons.getOrInsert(test, []).push(...choice.reasons);
  }
  return reasons;
}
