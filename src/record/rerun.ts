import { join } from "node:path";
import type { Measurement } from "../coverage/model.ts";
import { changedFiles, MANIFEST, outdatesAll, readManifest, testsByReport } from "../coverage/report_set_manifest.ts";
import { ReportReader } from "../coverage/report_set_reports.ts";
import { counted } from "../output/wording.ts";
import { pathsAt } from "../ownership/named_paths.ts";
import { ParityError } from "../system/errors.ts";
import { isFile } from "../system/files.ts";
import type { Recording } from "./recording.ts";

/** The tests that are, or lie beneath, the given paths. */
export function namedTests(root: string, paths: readonly string[], tests: readonly string[]): Set<string> {
  return new Set(paths.flatMap((given) => {
    const named = pathsAt(root, given, tests);
    if (named.length > 0) return named;
    throw new ParityError(`No test that Parity runs is at ${given}`, {
      hint: "Name a test file, or a folder of them.",
    });
  }));
}

/**
 * Copies into the new set the reports of the previous one that are still true, and gives the tests whose reports are
 * not, which must run as well.
 */
export function keepFreshReports(
  { root, target, writer, options }: Recording,
  named: ReadonlySet<string>,
  support: readonly string[],
): string[] {
  if (!isFile(join(target, MANIFEST))) return [];
  const manifest = readManifest(target);
  const changed = new Set(changedFiles(manifest, root));
  const isAllStale = support.some((path) => !manifest.sources.has(path)) || outdatesAll(manifest, changed);
  const unchanged = [...manifest.sources].filter(([path]) => !changed.has(path));
  writer.addSources(new Map(unchanged.flatMap(([path, { lines }]) => lines ? [[path, lines]] : [])));

  const reader = new ReportReader(target);
  const tests = testsByReport(manifest);
  const stale: string[] = [];
  // A changed file that no test covered must still be measured again, or it would drop out of the global figure.
  const unmeasured = new Set(changed);
  const entries = manifest.reports.map((entry) => ({ entry, test: tests.get(entry.path) ?? "" }))
    .filter(({ test }) => writer.isTest(test))
    .sort((left, right) => Number(named.has(right.test)) - Number(named.has(left.test)));
  for (const { entry, test } of entries) {
    const report = reader.read(entry);
    const isReadable = typeof report !== "string";
    const listed = isReadable ? [...report] : [];
    const isOutdated = listed.some(([path, { covered }]) =>
      covered.length > 0 ? changed.has(path) : unmeasured.has(path)
    );
    if (
      named.has(test) || isAllStale || changed.has(test) || manifest.sources.get(test)?.failed || !isReadable ||
      isOutdated
    ) {
      for (const [path] of listed) unmeasured.delete(path);
      if (!named.has(test)) stale.push(test);
      continue;
    }
    const kept: Measurement = new Map(
      listed.filter(([path]) => !changed.has(path)).map(([path, lines]) => {
        return [path, { ...lines, executable: manifest.sources.get(path)?.lines?.executable }];
      }),
    );
    writer.addReport(test, entry.test, kept);
  }
  if (stale.length > 0) {
    const message = `Also running ${counted(stale.length, "test")} whose coverage has gone stale.`;
    options.onEvent?.({ type: "notice", message });
  }
  return stale;
}
