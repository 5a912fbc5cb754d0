import { readEvidence } from "./ledger.ts";
import { outlineKey } from "./run.ts";
import { statesOf } from "./states.ts";
import type { Store } from "./store.ts";

/** A test that this many runs have left out is forgotten. */
export const FORGOTTEN_AFTER_RUNS = 2_000;
/** Pruning reads everything, so it waits until the file has grown by this factor. */
const GROWTH = 1.2;

/** Drops what no record needs any more. */
export function prune(store: Store): void {
  const pages = (): number => store.get<{ page_count: number }>("PRAGMA page_count")!.page_count;
  if (store.read(pages) <= Number(store.meta("pruned") ?? 0) * GROWTH) return;
  store.write(() => {
    store.run("DELETE FROM history WHERE last_run <= (SELECT max(id) FROM runs) - ?", FORGOTTEN_AFTER_RUNS);
    store.run("DELETE FROM records WHERE test NOT IN (SELECT test FROM history)");
    store.run("DELETE FROM suites WHERE suite NOT IN (SELECT suite FROM records WHERE suite NOTNULL)");
    store.run("DELETE FROM evidence WHERE id NOT IN (SELECT evidence FROM records)");
    pruneStates(store);

    const used = new Set(readEvidence(store).values().flatMap((evidence) => evidence.termIds()));
    // An input that has never been there, such as a temporary file, is worth watching only for a record's sake.
    store.run(
      `DELETE FROM states WHERE input NOT IN (SELECT value FROM json_each(?))
        AND input NOT IN (SELECT input FROM states WHERE digest <> '')`,
      JSON.stringify([...used]),
    );
    store.run(
      "DELETE FROM terms WHERE id NOT IN (SELECT value FROM json_each(?)) AND id NOT IN (SELECT input FROM states)",
      JSON.stringify([...used]),
    );
    store.forget();
    const versions = statesOf(store).versions().map(([name, digest]) => outlineKey(name, digest));
    store.run("DELETE FROM outlines WHERE key NOT IN (SELECT value FROM json_each(?))", JSON.stringify([...versions]));
    store.all("PRAGMA incremental_vacuum");
    store.setMeta("pruned", String(pages()));
  });
}

/** A row of the log goes once no snapshot that is still in use falls between it and the next row of its input. */
function pruneStates(store: Store): void {
  store.run(`
    WITH live AS MATERIALIZED (SELECT snapshot FROM records UNION SELECT snapshot FROM suites),
      spans AS (SELECT input, snapshot, lead(snapshot) OVER (PARTITION BY input ORDER BY snapshot) AS next FROM states)
    DELETE FROM states WHERE (input, snapshot) IN (
      SELECT input, snapshot FROM spans WHERE next NOTNULL
        AND NOT EXISTS (SELECT 1 FROM live WHERE live.snapshot >= spans.snapshot AND live.snapshot < next)
    )`);
}
