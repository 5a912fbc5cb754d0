import type { Measurement } from "../coverage/model.ts";
import type { Carrier } from "../impact/carrier.ts";
import { LOADING } from "../store/run.ts";
import { isCode } from "../syntax/outline.ts";
import type { Comparison } from "./comparison.ts";
import type { OpenSuite } from "./open_suite.ts";

/** The stored listings of sources that no test loaded, as far as those files are unchanged. */
export async function storedUnloaded(
  { fingerprint }: OpenSuite,
  { ledger, changes }: Comparison,
): Promise<Measurement> {
  const listing = ledger.listings.get(fingerprint);
  const changed = new Set(listing && (await changes.since(listing.snapshot)).map(({ name }) => name));
  return new Map(listing?.unloaded?.filter(([path]) => !changed.has(path)));
}

/**
 * A test to run although none is owed, if the framework has to list a source that no carried test vouches for: one that
 * is new, has changed, or has lost its last test. It takes the quickest, among those that load the source if any do.
 */
export async function probeForUnloaded(
  suite: OpenSuite,
  carrier: Carrier,
  { ledger, changes }: Comparison,
): Promise<readonly string[]> {
  const { pending } = carrier;
  const listing = ledger.listings.get(suite.fingerprint);
  const since = listing ? await changes.since(listing.snapshot) : [];
  const wasUnloaded = new Set(listing?.unloaded?.map(([path]) => path));
  const unmeasured = since.filter(({ name, kind }) =>
    kind !== "removed" && kind !== "unknown" && isCode(name) && !suite.tests.includes(name) &&
    (kind === "added" || suite.sources.has(name) || wasUnloaded.has(name)) && !carrier.isWitnessed(name)
  ).map(({ name }) => name);
  const isGone = new Set(since.filter(({ kind }) => kind === "removed").map(({ name }) => name));
  const isMeasured = new Set(pending.values().flatMap(({ evidence }) => evidence.measuredPaths()));
  const isAbandoned = listing?.loaded?.some((path) => !isGone.has(path) && !isMeasured.has(path));
  if (listing?.unloaded && unmeasured.length === 0 && !isAbandoned) return [];

  const loaders = pending.filter(({ evidence }) => unmeasured.some((path) => evidence.has(path, ...LOADING)));
  return carrier.release(
    carrier.quickestFirst(loaders.length > 0 ? loaders : pending).slice(0, 1).map(({ test }) => test),
  );
}
