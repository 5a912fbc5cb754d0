import { posix } from "node:path";
import type { Config, TestSettings } from "../config/config.ts";
import { fileOfTest } from "../ownership/naming.ts";
import { isFileInput } from "../store/inputs.ts";
import { readWatched } from "../store/ledger.ts";
import { Store } from "../store/store.ts";
import { isCode } from "../syntax/outline.ts";
import { unlessMissing } from "../system/errors.ts";
import { expandGlobs, globMatcher, type PathMatcher } from "../system/globs.ts";
import { projectPath } from "../system/paths.ts";
import { Outlines } from "./outlines.ts";
import { surveyProject } from "./project_files.ts";
import { settingsFilesAround } from "./settings_files.ts";
import { Snapshot } from "./snapshot.ts";

/** The file that makes a report directory a shard's. */
export const SHARD_FILE = "shard.json.gz";

/** A project as it is now, beside the store of what it was. */
export interface Project extends Disposable {
  readonly config: Config;
  readonly store: Store;
  readonly snapshot: Snapshot;
  readonly outlines: Outlines;
  /** Where each symbolic link leads. Imports resolve through them unseen, so they belong to the environment. */
  readonly links: readonly string[];
  readonly isManualInput: PathMatcher;
  /** Whether `impact.ignore` says that an input affects no test. */
  readonly isIgnored: PathMatcher;
  /** Whether it is ignored, and is no code whose lines a report could hold either. */
  readonly isInert: PathMatcher;
}

export interface ProjectNeeds {
  /** Files that count even if git ignores them. */
  readonly files?: readonly string[];
  /** A report directory other than the configured one. */
  readonly output?: string | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

export function openProject(config: Config, { files = [], output, onWarning }: ProjectNeeds): Project {
  const { root, impact, structures } = config;
  using stack = new DisposableStack();
  const store = stack.use(new Store(root, onWarning));
  const { key, watched } = readWatched(store);
  const entries = surveyProject(root);
  const manualInputs = Object.values(impact.inputs).flat();
  const counted = [
    ...withoutOwnFiles(config, output, entries.map(({ path }) => path)),
    ...settingsFilesAround(root, structures.map(({ test }) => test.cwd)),
    ...expandGlobs(root, manualInputs),
    ...files,
  ];
  const snapshot = new Snapshot(root, key, counted, watched);
  const isManualInput = globMatcher(manualInputs);
  const matchesIgnore = globMatcher(impact.ignore);
  const isIgnored = (name: string): boolean => isFileInput(name) && matchesIgnore(name) && !isManualInput(name);
  const held = stack.move();
  return {
    config,
    store,
    snapshot,
    outlines: new Outlines(root, store, snapshot, onWarning),
    links: entries.filter(({ path, isLink }) => isLink && !isIgnored(path)).map(({ path }) => linkOf(root, path))
      .sort(),
    isManualInput,
    isIgnored,
    isInert: (name) => isIgnored(name) && !isCode(name),
    [Symbol.dispose]: () => held.dispose(),
  };
}

function linkOf(root: string, path: string): string {
  return `${path}\0${unlessMissing(() => Deno.readLinkSync(`${root}/${path}`))?.replace(root, "")}`;
}

/** Parity's own files change no test, and what matters of the config is in each suite's fingerprint. */
function withoutOwnFiles(config: Config, output: string | undefined, files: string[]): string[] {
  const { root, file, baseline, reports, coverageCandidates } = config;
  const shards = files.filter((path) => path.endsWith(`/${SHARD_FILE}`)).map((path) => posix.dirname(path));
  const own = [file, baseline, reports, output ?? reports, ...coverageCandidates, ...shards]
    .flatMap((path) => projectPath(root, path) || []);
  return files.filter((path) =>
    !own.some((start) => path.startsWith(start) && /^($|\/|\.parity-|\.tmp-)/.test(path.slice(start.length)))
  );
}

/** The files that `impact.inputs` ties to a test. */
export function manualEdges({ impact }: Config): (test: string) => PathMatcher[] {
  const rules = Object.entries(impact.inputs).map(([tests, files]) =>
    [globMatcher([tests]), globMatcher(files)] as const
  );
  return (test) => rules.filter(([isFor]) => isFor(fileOfTest(test))).map(([, isInput]) => isInput);
}

/** Why the config has a test run every time, if it does. */
export function standingOrders(
  { impact }: Config,
  { quarantine }: Pick<TestSettings, "quarantine">,
): (test: string) => string[] {
  const orders = [["is quarantined", globMatcher(quarantine)], [
    "is listed in impact.always",
    globMatcher(impact.always),
  ]] as const;
  return (test) => orders.filter(([, holds]) => holds(fileOfTest(test))).map(([text]) => text);
}
