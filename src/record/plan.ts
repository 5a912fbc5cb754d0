import { Carrier } from "../impact/carrier.ts";
import type { Project } from "../impact/project.ts";
import { counted } from "../output/wording.ts";
import { codeAroundTests } from "../ownership/support_files.ts";
import type { TestRecord } from "../store/ledger.ts";
import { sortedPaths } from "../system/paths.ts";
import { chooseTests, compare, type Comparison, listTests } from "./comparison.ts";
import type { OpenSuite } from "./open_suite.ts";
import type { Recording } from "./recording.ts";
import { keepFreshReports, namedTests } from "./rerun.ts";
import { markStarted, resumable } from "./resume.ts";
import { splitTests } from "./split.ts";

/** Which tests run, and whose lines are carried forward. */
export interface Plan {
  readonly tests: readonly string[];
  /** The tests that this run answers for: all, a shard's, or those that were named. */
  readonly share: ReadonlySet<string>;
  /** What selection would skip. With `verify`, they run all the same. */
  readonly skippable: ReadonlySet<string>;
  /** Absent unless some tests may be skipped. */
  readonly carrying?: Comparison & { readonly carriers: ReadonlyMap<OpenSuite, Carrier> };
}

export async function planRun(project: Project, suites: readonly OpenSuite[], recording: Recording): Promise<Plan> {
  const { root, writer, options } = recording;
  const { paths = [], affected, verify, resume, shard, timings, onEvent } = options;
  const isSelecting = affected || verify || resume;
  let known = isSelecting ? compare(project) : undefined;
  await listTests(project, suites, verify ? undefined : known);
  const tests = sortedPaths(suites.flatMap((suite) => suite.tests));
  for (const { suite: { sources }, tests } of suites) writer.expect({ sources, tests });
  const support = writer.expectSupport(codeAroundTests(project.config, tests));

  let share = new Set(shard ? splitTests(tests, shard.count, timings)[shard.index - 1] : tests);
  if (paths.length > 0) {
    const named = namedTests(root, paths, tests);
    share = new Set([...named, ...keepFreshReports(recording, named, support)]);
  }
  if (!known) return markStarted(project.store), { tests, share, skippable: new Set() };

  // The report set has just noted what the files hold, and carried lines must be of that very content.
  if (project.snapshot.settle().length > 0) known = compare(project);
  const resumed = resume ? await resumable(project, suites, known) : undefined;
  if (!Array.isArray(resumed)) markStarted(project.store);
  if (resumed) {
    const message = Array.isArray(resumed)
      ? `Resuming after ${counted(resumed.length, "test")} that passed.`
      : `Starting over, because ${resumed}.`;
    onEvent?.({ type: "notice", message });
  }
  const choices = affected || verify ? [...(await chooseTests(project, suites, known)).values()] : [];
  const standIns: TestRecord[] = [
    ...choices.flatMap((byTest) => [...byTest.values()].flatMap(({ record }) => record ?? [])),
    ...Array.isArray(resumed) ? resumed : [],
  ].filter(({ test }) => share.has(test));
  const skippable = new Set(standIns.map(({ test }) => test));
  if (verify) {
    // A test that two suites run is skipped only if both would skip it.
    for (const byTest of choices) for (const [test, { record }] of byTest) if (!record) skippable.delete(test);
    return { tests, share, skippable };
  }

  const { ledger, changes } = known;
  const carriers = suites.map((suite) => {
    const isOwn = new Set(suite.tests);
    const own = standIns.filter((record) => record.suite === suite.fingerprint && isOwn.has(record.test));
    return [suite, new Carrier(project, ledger, changes, suite, own)] as const;
  });
  return { tests, share, skippable, carrying: { ledger, changes, carriers: new Map(carriers) } };
}
