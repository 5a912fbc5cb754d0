import { isAbsolute } from "node:path";
import type { Config } from "../config/config.ts";
import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { readJunit } from "../coverage/junit.ts";
import { ingestRun } from "../store/ingest.ts";
import { runOfPayload, type RunPayload } from "../store/payload.ts";
import { prune } from "../store/prune.ts";
import { Store } from "../store/store.ts";
import { ParityError } from "../system/errors.ts";
import { isFile, readBoundedText, realPathIfPresent } from "../system/files.ts";
import { isMapping } from "../system/json.ts";
import { joinPath, projectPath, relativePath } from "../system/paths.ts";
import { resultsOfCases } from "./junit_results.ts";

export const MAX_PAYLOAD_MIB = 256;

/** What `ingest` takes. */
export interface IngestOptions extends ProjectOptions {
  /** A payload, or the path of a file that holds one or JUnit XML. */
  readonly source: RunPayload | string;
  /** The run's id, which JUnit XML lacks. A payload's own must be the same. */
  readonly runId?: string | undefined;
  /** Names the inputs, as a commit does, in place of the payload's `revision`. */
  readonly revision?: string | undefined;
}

/** What `ingest` did. */
export interface Ingested {
  /** The run's id. */
  readonly runId: string;
  /** Whether that id was known, so that nothing was written. */
  readonly duplicate: boolean;
  /** How many results the run has. */
  readonly results: number;
}

/**
 * Adds another tool's run to the store, in one transaction: its history, and its edges. Such a run can select a test,
 * but never lets one be skipped. A bad payload is a {@linkcode ParityError}, and writes nothing.
 */
export async function ingest(options: IngestOptions): Promise<Ingested> {
  const { source, runId, revision } = options;
  const config = loadConfig(options);
  const given: unknown = typeof source === "string" ? await readPayload(config, source) : source;
  const origin = typeof source === "string" ? `the payload in ${source}` : "the payload";
  if (!isMapping(given)) throw new ParityError(`Cannot ingest ${origin}: it must be a JSON object`);
  if (runId !== undefined && given.runId !== undefined && given.runId !== runId) {
    throw new ParityError(`Cannot ingest ${origin}: its runId is not the one given, "${runId}"`);
  }
  const payload = { ...given, ...runId !== undefined && { runId }, ...revision !== undefined && { revision } };
  const run = runOfPayload(payload, (spelled) => pathOf(config.root, spelled), origin);

  using store = new Store(config.root, options.onWarning);
  const duplicate = !ingestRun(store, run);
  // After a duplicate too: a kill may have come between the two steps.
  prune(store);
  return { runId: run.runId, duplicate, results: run.results.length };
}

async function readPayload(config: Config, path: string): Promise<unknown> {
  if (!isFile(path)) throw new ParityError(`Cannot ingest ${path}: there is no such file`);
  const text = readBoundedText(path, MAX_PAYLOAD_MIB);
  if (text.slice(0, 8).includes("\0")) {
    throw new ParityError(`Cannot ingest ${path}: it is UTF-16 or binary, not UTF-8`);
  }
  if (!/^\s*</.test(text)) {
    try {
      return JSON.parse(text);
    } catch (cause) {
      if (!(cause instanceof SyntaxError)) throw cause;
      throw new ParityError(`Cannot ingest ${path}: it is neither JSON nor XML: ${cause.message}`, { cause });
    }
  }
  return { version: 1, results: await resultsOfCases(config, await readJunit(path)) };
}

/** A name that is no path, such as a JUnit case's, stays as it is. */
function pathOf(root: string, spelled: string): string {
  if (isAbsolute(spelled)) {
    const real = projectPath(root, spelled) ??
      projectPath(root, realPathIfPresent(spelled) ?? spelled);
    return real ?? relativePath(root, spelled);
  }
  return spelled.includes("::") ? spelled : joinPath(spelled) || ".";
}
