import type { Change } from "../impact/changes.ts";
import type { Project } from "../impact/project.ts";
import { folderSetUpBy } from "../impact/settings_files.ts";
import type { SuiteFacts } from "../impact/suite_facts.ts";
import { hasPassed, type TestRecord } from "../store/ledger.ts";
import type { Store } from "../store/store.ts";
import { isCode } from "../syntax/outline.ts";
import type { Comparison } from "./comparison.ts";

/** Holds the number of the last record before an unfinished run. */
const UNFINISHED = "unfinished";

export function markStarted(store: Store): void {
  const last = store.read(() => store.get<{ id: number | null }>("SELECT max(id) AS id FROM records")?.id);
  store.setMeta(UNFINISHED, String(last ?? 0));
}

export function markFinished(store: Store): void {
  store.setMeta(UNFINISHED, "");
}

/** Drops the records of the run that is under way. Its results stay in the history. */
export function forgetUnfinished(store: Store): void {
  const after = store.meta(UNFINISHED);
  if (after) store.write(() => store.run("DELETE FROM records WHERE id > ? AND snapshot NOTNULL", Number(after)));
}

/** The passes of the last run, if it did not finish and none of its inputs has changed. Otherwise, why not. */
export async function resumable(
  project: Project,
  suites: readonly SuiteFacts[],
  { ledger, changes }: Comparison,
): Promise<TestRecord[] | string> {
  const after = project.store.meta(UNFINISHED);
  if (!after) return "the last run finished";
  const records: TestRecord[] = [];
  for (const { tests, fingerprint } of suites) {
    for (const test of tests) {
      const record = ledger.records.get(test)?.[0];
      if (!record || record.id <= Number(after) || !hasPassed(record)) continue;
      if (record.suite !== fingerprint) return "the runtime, its packages or the test settings changed";
      const change = (await changes.since(record.snapshot))
        .find((change) => !project.isIgnored(change.name) && isInput(change, record));
      if (change) return `${change.label} changed`;
      records.push(record);
    }
  }
  return records.length > 0 ? records : "the last run recorded no pass";
}

/** A killed run leaves files behind, which matter only to tests that may have read them. */
function isInput({ name, kind }: Change, { evidence }: TestRecord): boolean {
  if (evidence.has(name, "read", "named", "shared", "loaded")) return true;
  return kind !== "unknown" && (!evidence.is("reads") || isCode(name) || folderSetUpBy(name) !== undefined);
}
