import { dirname, join } from "node:path";
import type { Config } from "../config/config.ts";
import { loadConfig } from "../config/load.ts";
import { ABSENT, digestOf, MACHINERY } from "../impact/project_files.ts";
import { openProject } from "../impact/project.ts";
import { folderOfEntry, variableOf } from "../store/inputs.ts";
import { isCode } from "../syntax/outline.ts";
import { ParityError } from "../system/errors.ts";
import { entriesOf, isDirectory } from "../system/files.ts";
import { isWithin } from "../system/paths.ts";
import type { TestOptions, TestRun } from "./options.ts";
import { runTests } from "./run_tests.ts";

/** An editor's save is several events, and a checkout is many. */
const QUIET_MS = 60;

type States = ReadonlyMap<string, string>;

/**
 * Runs the affected tests now and after every save, until the signal aborts. An error that the user can mend, such as a
 * broken config, is yielded like a run.
 */
export async function* watchTests(options: TestOptions = {}): AsyncGenerator<TestRun | ParityError> {
  let config = loadConfig({ config: options.config });
  let written: ReadonlySet<string> = new Set();
  while (true) {
    const before = statesOf(config, options);
    let outcome: TestRun | ParityError;
    try {
      config = loadConfig({ config: options.config });
      outcome = await runTests({ ...options, affected: true });
    } catch (error) {
      if (!(error instanceof ParityError) || options.signal?.aborted) throw error;
      outcome = error;
    }
    const after = statesOf(config, options);
    yield outcome;

    // What changed meanwhile was saved by the user, unless the tests write it every time or have only now used it.
    const changed = differing(before, after).filter((name) => before.has(name) || isCode(name));
    const wasSaved = changed.some((name) => name === config.file || !written.has(name) || isOwnCode(config, name));
    written = new Set(changed);
    if (!wasSaved) await nextChange(config, after, options);
  }
}

function isOwnCode({ structures }: Config, name: string): boolean {
  return structures.some(({ naming }) =>
    [...naming.sourceExtensions, ...naming.testExtensions].some((end) => name.endsWith(end))
  );
}

function statesOf(config: Config, { output }: TestOptions): States {
  using project = openProject(config, { output });
  const states = [...project.snapshot.states].filter(([name]) =>
    variableOf(name) === undefined && !project.isInert(name)
  );
  return new Map([...states, [config.file, digestOf(join(config.root, config.file))]]);
}

function differing(before: States, after: States): string[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => (before.get(name) ?? ABSENT) !== (after.get(name) ?? ABSENT));
}

async function nextChange(config: Config, known: States, options: TestOptions): Promise<void> {
  const { signal } = options;
  // One watch on the root would also follow every installed package.
  const folders = new Set(
    [...known.keys()].map((name) =>
      join(config.root, folderOfEntry(name) ?? (name.endsWith("/") ? name : dirname(name)))
    ),
  );
  while (true) {
    signal?.throwIfAborted();
    // A new folder holds no known file yet.
    for (const folder of [...folders]) {
      for (const { name, isDirectory } of entriesOf(folder)) {
        if (isDirectory && !MACHINERY.test(name) && isWithin(config.root, folder)) folders.add(join(folder, name));
      }
    }
    using watcher = Deno.watchFs([...folders].filter(isDirectory), { recursive: false });
    if (differing(known, statesOf(config, options)).length > 0) return;
    const stop = (): void => watcher.close();
    signal?.addEventListener("abort", stop);
    for await (const { kind, paths } of watcher) {
      if (kind !== "access" && !paths.every((path) => MACHINERY.test(path.slice(config.root.length)))) break;
    }
    signal?.removeEventListener("abort", stop);
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }
}
