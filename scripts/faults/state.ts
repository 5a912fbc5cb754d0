import { join } from "node:path";
import { previousFolderOf } from "../../src/coverage/report_set.ts";
import { findTask, readTask } from "../../src/generate/tasks.ts";
import { readHistory } from "../../src/store/history.ts";
import { readLedger } from "../../src/store/ledger.ts";
import { Store } from "../../src/store/store.ts";
import { entriesOf, exists, readText } from "../../src/system/files.ts";
import { shortHash } from "../../src/system/hashes.ts";
import { type Arena, must } from "./arena.ts";
import { REPORTS } from "./scenarios.ts";

/** What a project holds, without times, durations and random ids. */
export interface State {
  /** Each file of the report set that a reader finds. */
  readonly reports: Readonly<Record<string, string>>;
  /** For each test, its outcomes, and its records with the content that they saw. */
  readonly store: Readonly<Record<string, { readonly outcomes: string[]; readonly records: unknown[] }>>;
  /** The user's own. */
  readonly files: Readonly<Record<string, string>>;
  readonly git: { readonly commits: string; readonly index: string[] };
  /** How the task of `generate` ended. */
  readonly task: string | undefined;
}

/** Reads a copy, so that it is the next run which has to recover, and not this look. */
export function stateOf(arena: Arena): State {
  const root = arena.save("look");
  const folder = [REPORTS, previousFolderOf(REPORTS)].map((name) => join(root, name)).find(exists);
  const own = pathsBeneath(root).filter((path) => !/^\.(git|parity)\/|\/$/.test(path));
  const git = (...args: string[]): string => must(root, "git", ...args);
  git("fsck", "--no-dangling");
  return {
    reports: folder ? contentsOf(folder, pathsBeneath(folder).filter((path) => !path.endsWith("/"))) : {},
    store: storeOf(root),
    files: contentsOf(root, own),
    git: { commits: git("log", "--format=%s %T"), index: git("ls-files", "--stage").split("\n") },
    task: findTask(root, "more") && readTask(root, "more").state,
  };
}

/** Every path on the disk but git's objects, a task's earlier runs, and what Parity may or may not have cached. */
export function layoutOf({ root, temporary }: Arena): string[] {
  const isKept = /^\.git\/objects\/|^\.parity\/(tasks\/more\/logs\/run_\d+\/(?!.*\.tmp-)|digests\.json$|tmp\/$)/;
  return [
    ...pathsBeneath(root).filter((path) => !isKept.test(path)),
    ...pathsBeneath(temporary).map((path) => `$TMPDIR/${path}`),
  ];
}

function storeOf(root: string): State["store"] {
  using store = new Store(root, (warning) => {
    throw new Error(warning);
  });
  const { records, reported, states } = readLedger(store);
  const outcomes = new Map(readHistory(store).tests.map(({ test, results }) => [test, results]));
  return Object.fromEntries([...outcomes.keys(), ...records.keys(), ...reported.keys()].map((test) => [test, {
    outcomes: outcomes.get(test)?.map(({ status }) => status) ?? [],
    records: [
      ...records.get(test)?.map(({ status, snapshot, evidence }) => ({
        status,
        lines: [...evidence.measurement()],
        saw: [test, ...evidence.measuredPaths()].map((path) => states.digestAt(path, snapshot)),
      })) ?? [],
      ...reported.get(test)?.measurement() ?? [],
    ],
  }]));
}

function contentsOf(folder: string, paths: readonly string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, shortHash(readText(join(folder, path)))]));
}

/** A folder's path ends in a slash. */
function pathsBeneath(folder: string, prefix = ""): string[] {
  return entriesOf(join(folder, prefix)).flatMap(({ name, isDirectory }) =>
    isDirectory ? [`${prefix}${name}/`, ...pathsBeneath(folder, `${prefix}${name}/`)] : prefix + name
  ).sort();
}
