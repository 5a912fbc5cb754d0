import { inOwnLaunchScope } from "../execution/launch_scope.ts";
import { openTemporary } from "../system/temporary.ts";
import type { Case } from "./api_types.ts";
import { type BrokenFile, discoverCases } from "./discovery.ts";
import { type RunOptions, withDefaults } from "./options.ts";
import { Pool } from "./pool.ts";
import { select } from "./selection.ts";
import { type CaseRun, runSession } from "./session.ts";
import { manifestPathOf, type RunSettings, settingsOf } from "./settings.ts";
import type { WorkerPlace } from "./worker_program.ts";

/** What `discover` found. */
export interface Discovered {
  /** The selected cases, skipped ones included, in the order of files and calls. */
  readonly cases: readonly Case[];
  /** The files that failed to load. */
  readonly broken: readonly BrokenFile[];
}

export async function run(given: RunOptions = {}): Promise<CaseRun> {
  const options = withDefaults(given);
  const settings = settingsOf(options);
  const session = { ...options, ...settings, manifest: manifestPathOf(settings.root, options.manifest) };
  return await inPlace(settings, options.signal, (place) => runSession(place, session));
}

export async function discover(given: RunOptions = {}): Promise<Discovered> {
  const options = withDefaults(given);
  const settings = settingsOf(options);
  const { root, targets, workers } = settings;
  return await inPlace(settings, options.signal, async (place) => {
    await using pool = new Pool(place, [...targets.keys()], () => {});
    const { cases, broken } = await discoverCases(pool, [...targets.keys()], workers);
    return { cases: (await select(cases, root, targets, options)).cases.map(({ test }) => test), broken };
  });
}

/** Gives the work a scratch folder and, if the config asks for one, a sandbox around every worker. */
async function inPlace<T>(
  { root, cwd, permissions, timeoutSeconds, env, sandbox: settings }: RunSettings,
  signal: AbortSignal = new AbortController().signal,
  work: (place: WorkerPlace) => Promise<T>,
): Promise<T> {
  using temporary = openTemporary("run");
  const scratch = temporary.path;
  const place = { root, cwd, scratch, permissions, timeoutSeconds, signal };
  try {
    if (!settings) return await inOwnLaunchScope({ env }, () => work(place));
    const { openSandbox } = await import("../execution/sandbox/sandbox.ts");
    const sandbox = await openSandbox({ root, writable: [scratch], settings, permissions, hasDenoFlags: true, signal });
    return await inOwnLaunchScope({ env, sandbox }, () => work(place));
  } finally {
    signal.throwIfAborted();
  }
}
