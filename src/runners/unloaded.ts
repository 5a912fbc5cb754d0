import type { FileLines, Measurement } from "../coverage/model.ts";
import type { Runner, RunnerContext } from "./runner.ts";

export function withoutLoaded(files: Iterable<[string, FileLines]>, loaded: ReadonlySet<string>): Measurement {
  return new Map([...files].filter(([path]) => !loaded.has(path)));
}

/** For a framework whose report of one test lists the sources that it left untouched too. */
export function untouchedApart(
  context: Pick<RunnerContext, "measured">,
): Pick<RunnerContext, "measured"> & Required<Pick<Runner, "measureUnloaded">> {
  const untouched = new Map<string, FileLines>();
  return {
    measured(test, files) {
      context.measured(test, new Map([...files].filter(([, { covered }]) => covered.length > 0)));
      // A tool may count more lines in a file that it only analysed, so the lowest count is from a test that loaded it.
      for (const [path, lines] of files) {
        const isLowest = lines.executableCount < (untouched.get(path)?.executableCount ?? Infinity);
        if (isLowest && lines.covered.length === 0) untouched.set(path, lines);
      }
    },
    measureUnloaded: (loaded) => Promise.resolve(withoutLoaded(untouched, loaded)),
  };
}
