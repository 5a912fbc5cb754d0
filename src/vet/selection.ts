import { fileOfTest } from "../ownership/naming.ts";
import { namedTests } from "../record/rerun.ts";
import type { Suite } from "../record/suites.ts";
import { ParityError } from "../system/errors.ts";
import { changeOf, type Changes } from "../system/git.ts";
import { comparePaths, projectPath } from "../system/paths.ts";
import type { Lab, Specimen } from "./lab.ts";
import type { Candidate } from "./options.ts";

/** Every test of the project, in byte order. One that several suites would run goes to the suite that it owns in. */
export async function allTests(lab: Lab): Promise<Specimen[]> {
  const found = new Map<string, Specimen>();
  for (const suite of lab.suites) {
    for (const test of await testsOf(lab, suite)) {
      const owns = lab.owned.get(test) ?? (test === fileOfTest(test) ? [] : [fileOfTest(test)]);
      if (!found.has(test) || suite.owners.has(test)) found.set(test, { test, suite, owns });
    }
  }
  return [...found.values()].sort((left, right) => comparePaths(left.test, right.test));
}

/** The tests that the options ask for, and then the candidates. */
export async function selectTests(lab: Lab, changes: Changes | undefined): Promise<Specimen[]> {
  const { paths = [], candidates } = lab.options;
  const extra = (candidates ?? []).map((candidate) => specimenOf(lab, candidate));
  if (candidates && paths.length === 0 && !changes) return extra;
  const all = await allTests(lab);
  if (all.length === 0 && !candidates) {
    throw new ParityError(`Found no test to vet in ${lab.config.root}`, {
      hint: `Check the structures and the test settings in ${lab.config.file}.`,
    });
  }
  const named = paths.length > 0 ? namedTests(lab.config.root, paths, all.map(({ test }) => test)) : undefined;
  const isTouched = ({ test, owns }: Specimen): boolean =>
    !changes || [fileOfTest(test), ...owns].some((path) => changeOf(changes, path));
  return [...all.filter((specimen) => (named?.has(specimen.test) ?? true) && isTouched(specimen)), ...extra];
}

async function testsOf(lab: Lab, suite: Suite): Promise<readonly string[]> {
  const name = String(lab.suites.indexOf(suite));
  const stored = await lab.records.read("listings", suite, name);
  if (stored) return stored.tests;
  const { tests } = await lab.plainRunner(suite);
  await lab.records.write("listings", suite, name, { tests });
  return tests;
}

function specimenOf({ config, suites }: Lab, given: Candidate): Specimen {
  const [path, source = ""] = [given.path, given.source].map((spelled) => projectPath(config.root, spelled));
  if (!path) throw new ParityError(`Cannot vet the candidate "${given.path}": it lies outside the project`);
  const suite = suites.find(({ sources }) => sources.includes(source));
  if (!suite) {
    throw new ParityError(`Cannot vet the candidate "${path}": "${given.source}" is no source of ${config.file}`);
  }
  if (suites.some(({ sources }) => sources.includes(path))) {
    throw new ParityError(`Cannot vet the candidate "${path}": it would stand in for a source`);
  }
  return { test: path, suite, owns: [source], candidate: { ...given, path, source } };
}
