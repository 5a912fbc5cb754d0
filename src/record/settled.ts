import { join } from "node:path";
import { MANIFEST } from "../coverage/report_set_manifest.ts";
import { ABSENT } from "../impact/project_files.ts";
import { type Project, standingOrders } from "../impact/project.ts";
import { readStandings, usualTimeOf } from "../store/history.ts";
import { unpack } from "../store/packing.ts";
import { exists, statusOf } from "../system/files.ts";
import { shortHash } from "../system/hashes.ts";
import type { Skipped } from "./options.ts";
import { lockOf } from "./staging.ts";

/** Holds the state in which nothing was owed, and then what a run in that state skips. */
const SETTLED = "settled";

/** The published set, and the runners that wrote it. */
export interface Publication {
  readonly target: string;
  readonly fingerprints: readonly string[];
}

/** Notes that the published set is whole and no test is owed, so that a run with no change needs no selection. */
export function markSettled(project: Project, publication: Publication, tests: readonly string[]): void {
  const { store, config } = project;
  const standings = readStandings(store);
  const ordersOf = standingOrders(config, { quarantine: config.structures.flatMap(({ test }) => test.quarantine) });
  if (tests.some((test) => standings.get(test)?.isFlaky || ordersOf(test).length > 0)) return;
  const savedMs = usualTimeOf(tests, standings);
  store.setMeta(SETTLED, stateOf(project, publication) + JSON.stringify({ tests, savedMs }));
}

/** All tests, if the project, the store and the published set are as `markSettled` left them. */
export function settledTests(project: Project, publication: Publication): Skipped | undefined {
  if (exists(lockOf(publication.target))) return undefined;
  const state = stateOf(project, publication);
  const noted = project.store.meta(SETTLED);
  return noted?.startsWith(state) ? unpack(noted.slice(state.length)) : undefined;
}

function stateOf({ store, snapshot, config, isInert }: Project, { target, fingerprints }: Publication): string {
  const set = [MANIFEST, "reports"].map((name) => statusOf(join(target, name))).map((
    file,
  ) => [file?.ino, file?.ctime, file?.mtime]);
  const ingested = store.read(() => store.get("SELECT max(id) FROM runs"));
  const states = [...snapshot.states].filter(([name, digest]) => digest !== ABSENT && !isInert(name)).map((state) =>
    state.join("\0")
  ).sort();
  return shortHash(JSON.stringify([config.document, fingerprints, target, set, ingested, states]));
}
