import { join } from "node:path";
import { unlessMissing } from "../../system/errors.ts";
import { readText, replaceFile } from "../../system/files.ts";
import { slugOf } from "../../system/hashes.ts";
import { projectPath } from "../../system/paths.ts";
import { HookListener } from "../hook_listener.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { withoutLoaded } from "../unloaded.ts";
import type { Framework } from "./framework.ts";
import { HookedProcess } from "./hooked_process.ts";
import { Observer } from "./observer.ts";

/** Lists and runs the tests in one process, which pays for start-up once. Gives the reason if that cannot be exact. */
export async function openSingleRun(framework: Framework, context: RunnerContext): Promise<Runner | string> {
  const { root, cwd, cache } = context;
  const [listener, observer] = [new HookListener(context), new Observer(context)];
  const processes: HookedProcess[] = [];
  const start = (): HookedProcess =>
    processes[processes.push(new HookedProcess(framework, context, listener, observer)) - 1]!;
  const first = start();
  const listing = await first.listing;
  if (typeof listing === "string") return await first.stop(), listing;

  const paths = new Map(listing.map((path) => [projectPath(root, path) ?? path, path]));
  const waiting = [first];
  // A run of a few tests puts off measuring what the others loaded last time. A wrong guess costs one more process.
  const guessFile = join(cache, `loaded-${slugOf(projectPath(root, cwd) ?? "")}.txt`);
  const absolute = (sources: Iterable<string>): string[] => [...sources].map((path) => join(root, path));
  const guess = (): string[] => absolute(unlessMissing(() => readText(guessFile))?.split("\n") ?? []);
  return {
    tests: [...paths.keys()],
    plan: (tests, workers) => [{
      tests,
      workers,
      run(control): Promise<string> {
        const loaded = tests.length < paths.size ? guess() : [];
        return (waiting.pop() ?? start()).run({ tests: tests.map((test) => paths.get(test)!), loaded }, control);
      },
    }],
    async measureUnloaded(loaded) {
      const isKnown = (path: string | undefined): boolean => !path || loaded.has(path) || listener.sources.has(path);
      if (!processes.some(({ postponed }) => postponed?.every((path) => isKnown(projectPath(root, path))))) {
        await (waiting.pop() ?? start()).run({ tests: [], loaded: absolute(loaded) });
      }
      Deno.mkdirSync(cache, { recursive: true });
      replaceFile(guessFile, [...loaded].join("\n"));
      return withoutLoaded(listener.sources, loaded);
    },
    close: async () => void await Promise.all(processes.map((process) => process.stop())),
  };
}
