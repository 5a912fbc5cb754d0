import { posix } from "node:path";
import { Changes } from "../impact/changes.ts";
import type { Project } from "../impact/project.ts";
import { type Choice, Selector } from "../impact/selection.ts";
import { fileOfTest } from "../ownership/naming.ts";
import { inputName } from "../store/inputs.ts";
import { type Ledger, readLedger } from "../store/ledger.ts";
import { foldersUpFrom } from "../system/paths.ts";
import type { OpenSuite } from "./open_suite.ts";

/** What the store knows, and how the project differs from that. */
export interface Comparison {
  readonly ledger: Ledger;
  readonly changes: Changes;
}

export function compare({ store, snapshot, outlines }: Project): Comparison {
  const ledger = readLedger(store);
  return { ledger, changes: new Changes(ledger.states, snapshot, outlines) };
}

/** Finds each suite's tests. With a comparison, that may need no runner. */
export async function listTests(project: Project, suites: readonly OpenSuite[], known?: Comparison): Promise<void> {
  for (const suite of suites) await suite.list(known);
  const files = suites.flatMap(({ tests }) => tests.map(fileOfTest));
  for (const file of files) if (!suites.some(({ sources }) => sources.has(file))) project.outlines.wholeFiles.add(file);
  // A new test that git ignores shows only in the listing of a folder.
  for (const folder of foldersHolding(files)) project.snapshot.watch(inputName("directory", folder));
}

/** The root changes too often to count as a mere ancestor. */
function foldersHolding(files: readonly string[]): string[] {
  const parents = new Set(files.map((file) => posix.dirname(file)));
  return [...parents].flatMap(foldersUpFrom).filter((folder) => folder !== "." || parents.has("."));
}

/** Decides of each test whether it is owed. */
export async function chooseTests(
  project: Project,
  suites: readonly OpenSuite[],
  { ledger, changes }: Comparison,
): Promise<Map<OpenSuite, Map<string, Choice>>> {
  const selector = new Selector(project, ledger, changes, suites);
  const choices = new Map<OpenSuite, Map<string, Choice>>();
  for (const suite of suites) choices.set(suite, await selector.choose(suite));
  return choices;
}
