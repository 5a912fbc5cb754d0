import { checkConfig } from "../check/check.ts";
import { countLines, difference, type Lines, NO_LINES } from "../coverage/lines.ts";
import { type FileLines, mergeFileLines } from "../coverage/model.ts";
import { isFailure } from "../execution/results.ts";
import { counted, shortened } from "../output/wording.ts";
import { codeLinesOf } from "../syntax/code_lines.ts";
import { codeKindOf } from "../syntax/executable.ts";
import { ParityError } from "../system/errors.ts";
import { openLab } from "../vet/lab.ts";
import { bySandbox, confinedVet, HIDDEN_HINT } from "./confinement.ts";
import type { Journal } from "./task/journal.ts";
import type { Project } from "./task/scope.ts";
import type { Subject } from "./test_paths.ts";

/** What a source's owners leave undone. */
export interface Gap extends Subject {
  readonly text: string;
  /** What they execute. */
  readonly matched: Lines;
  /** `undefined` where the executable lines are not known, as for a source that no test loads. */
  readonly missed: Lines | undefined;
  readonly missedCount: number;
  readonly executableCount: number;
}

type Reporter = Pick<Journal, "log" | "notice">;
/** Each source's matched lines. `undefined` for one that no owner loads. */
type Matched = Map<string, FileLines | undefined>;

/**
 * Opens each runner in its sandbox, which proves that both work, and finds the gaps: from the report set if that is
 * fresh, and else by running the owners there.
 */
export async function findGaps(
  project: Project,
  subjects: readonly Subject[],
  journal: Reporter,
  signal: AbortSignal,
): Promise<Gap[]> {
  const matched = await fromCheck(project, journal);
  for (const group of bySandbox(subjects)) {
    await using lab = await openLab(confinedVet(project, group[0]!, signal), signal);
    const unplaced = new Set(group);
    for (const suite of lab.suites) {
      const sources = new Set(suite.sources);
      const own = group.filter((subject) => sources.has(subject.path) && unplaced.delete(subject));
      if (own.length === 0) continue;
      const runner = await lab.plainRunner(suite);
      const unmeasured = own.filter(({ path }) => !matched.has(path));
      const known = new Set(runner.tests);
      const tests = [...new Set(unmeasured.flatMap(({ owners }) => owners))].filter((test) => known.has(test));
      if (tests.length > 0) journal.log(`Measuring ${counted(tests.length, "test")} in the sandbox`);
      const runs = await runner.run(tests, suite.timeoutSeconds);
      for (const { path, owners } of unmeasured) {
        const ran = owners.flatMap((owner) => runs.get(owner) ?? []);
        if (ran.some(({ result }) => isFailure(result))) continue;
        const listings = ran.flatMap(({ covered }) => covered.get(path) ?? []);
        matched.set(path, listings.reduce<FileLines | undefined>(mergeFileLines, undefined));
      }
    }
    if (unplaced.size > 0) {
      throw new ParityError(`Cannot run tests for ${[...unplaced][0]!.path}: its structure has no test yet`, {
        hint: "With test.command, write the first test yourself. Or set test.runner.",
      });
    }
  }
  return await gapsOf(project, subjects, matched, journal);
}

async function fromCheck({ config }: Project, journal: Reporter): Promise<Matched> {
  const matched: Matched = new Map();
  try {
    await checkConfig(config, {
      onFacts({ source, format, state, executableCount, executableLines: executable, matchedLines: covered }): void {
        // Only a report set is known to be fresh.
        if (format !== "per-test") return;
        matched.set(source, state === "unloaded" ? undefined : { executableCount, executable, covered });
      },
    });
  } catch (error) {
    if (!(error instanceof ParityError)) throw error;
    journal.log(`No usable report set: ${error.message}`);
  }
  return matched;
}

async function gapsOf(project: Project, subjects: readonly Subject[], all: Matched, journal: Reporter): Promise<Gap[]> {
  const failing = subjects.filter(({ path }) => !all.has(path)).map(({ path }) => path);
  if (failing.length > 0) {
    const message = `The tests of ${shortened(failing, 5).join(", ")} fail in the sandbox, so their gaps are not known`;
    const hint = `Run "parity test", and then this again. ${HIDDEN_HINT}`;
    if (failing.length === subjects.length) throw new ParityError(message, { hint });
    journal.notice(`${message}. ${hint}`);
  }
  const gaps: Gap[] = [];
  for (const subject of subjects.filter(({ path }) => all.has(path))) {
    const [lines, text] = [all.get(subject.path), project.files.read(subject.path)];
    if (text === undefined) journal.notice(`${subject.path} is left out: it is binary, or over 2 MiB.`);
    if (text === undefined || (!lines && await codeKindOf(subject.path, text) !== "executable")) continue;
    const { covered: matched = NO_LINES, executable, executableCount = codeLinesOf(text).length } = lines ?? {};
    const missed = executable && difference(executable, matched);
    const missedCount = missed ? countLines(missed) : executableCount - countLines(matched);
    if (executableCount > 0) gaps.push({ ...subject, text, matched, missed, missedCount, executableCount });
  }
  return gaps;
}
