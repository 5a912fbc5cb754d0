import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { holds } from "../coverage/lines.ts";
import { fileOfTest } from "../ownership/naming.ts";
import type { StoredEvidence } from "../store/evidence.ts";
import { inputName } from "../store/inputs.ts";
import { hasPassed, readLedger, type TestRecord } from "../store/ledger.ts";
import { EDGE_ORIGINS, type EdgeKind } from "../store/run.ts";
import { Store } from "../store/store.ts";
import { ParityError } from "../system/errors.ts";
import { exists, realPathIfPresent } from "../system/files.ts";
import { projectPath, relativePath, sortedPaths } from "../system/paths.ts";
import { resolve } from "node:path";
import { Changes } from "./changes.ts";
import { Outlines } from "./outlines.ts";
import { manualEdges } from "./project.ts";
import { Snapshot } from "./snapshot.ts";

/** How an edge is known: from the code, from a run, or from `impact.inputs`. */
export type Origin = "static" | "runtime" | "manual";

/** What `who` takes. */
export interface WhoOptions extends ProjectOptions {
  /** A file, absolute or relative to the project root. */
  readonly path: string;
  /** With a line, only the tests that executed it count. */
  readonly line?: number | undefined;
}

/** The tests behind a file or a line. */
export interface Who {
  /** In byte order. */
  readonly tests: readonly { readonly test: string; readonly origins: readonly Origin[] }[];
}

/** Names the tests that depend on a file, or that executed one of its lines as it is numbered now. */
export async function who(options: WhoOptions): Promise<Who> {
  const { line, onWarning } = options;
  const config = loadConfig(options);
  const { root } = config;
  const absolute = resolve(root, options.path);
  const path = projectPath(root, absolute) ??
    relativePath(root, realPathIfPresent(absolute) ?? absolute);
  using store = new Store(root, onWarning);
  const manual = manualEdges(config);

  return await store.recovering(async () => {
    const { states, records, reported, standings } = readLedger(store);
    const snapshot = new Snapshot(root, "", [], [path]);
    const changes = new Changes(states, snapshot, new Outlines(root, store, snapshot));
    let isMoved = false;
    const ownOrigins = async (all: readonly TestRecord[]): Promise<Origin[]> => {
      const isCurrent = (record: TestRecord): boolean =>
        snapshot.matches(path, states.digestAt(path, record.snapshot) ?? "");
      const passes = all.filter(hasPassed);
      const record = passes.find(isCurrent) ?? passes[0] ?? all[0];
      if (!record) return [];
      if (line === undefined || !record.evidence.linesIn(path)) return originsOf(record.evidence, path, line);
      const former = isCurrent(record) ? line : (await changes.of(path, record.snapshot)).lineMap().before(line);
      isMoved ||= former === undefined;
      return former === undefined ? [] : originsOf(record.evidence, path, former);
    };

    const tests = [];
    for (const test of sortedPaths(standings.keys())) {
      const own = records.get(test) ?? [];
      const origins = new Set([
        ...await ownOrigins(own),
        ...originsOf(reported.get(test), path, line),
        ...line === undefined && manual(test).some((isInput) => isInput(path)) ? ["manual" as const] : [],
      ]);
      const isDeleted = own.length > 0 && origins.size > 0 && !exists(`${root}/${fileOfTest(test)}`);
      if (origins.size > 0 && !isDeleted) tests.push({ test, origins: [...origins] });
    }
    const isKnown = tests.length > 0 || exists(absolute) || reported.values().some((edges) => edges.linesIn(path));
    if (!isKnown) throw new ParityError(`There is no file at ${absolute}`);
    if (standings.size === 0) onWarning?.('The store holds no run. Run "parity test" or "parity ingest" first.');
    if (isMoved) {
      onWarning?.(`${path}:${line} changed after some tests ran. Run "parity test --affected" for the whole answer.`);
    }
    return { tests };
  });
}

function originsOf(evidence: StoredEvidence | undefined, path: string, line: number | undefined): Origin[] {
  if (!evidence) return [];
  const covered = evidence.linesIn(path)?.covered ?? [];
  if (line !== undefined) return holds(covered, line) ? ["runtime"] : [];
  const kinds = (Object.keys(EDGE_ORIGINS) as EdgeKind[])
    .filter((kind) => evidence.has(path, kind) || evidence.has(inputName("directory", path), kind));
  return [...kinds.map((kind) => EDGE_ORIGINS[kind]), ...covered.length > 0 ? ["runtime" as const] : []];
}
