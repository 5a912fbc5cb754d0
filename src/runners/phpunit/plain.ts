import { join } from "node:path";
import type { FileLines, Measurement } from "../../coverage/model.ts";
import { launch } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { measurer } from "../measurer.ts";
import { processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import type { Invocation } from "./invocation.ts";
import { casesIn, isOnlyFiltered } from "./verdict.ts";

/** Starts the framework's own script for each file. Its Clover report lists the unloaded sources too. */
export function plainMethod(context: RunnerContext, invocation: Invocation): Omit<Runner, "tests"> {
  const measure = measurer(context);
  const uncovered = new Map<string, FileLines>();
  const record = (test: string, files: Measurement): void => {
    context.measured(test, new Map([...files].filter(([, { covered }]) => covered.length > 0)));
    // Analysis alone counts more lines than the driver does, so the lowest count is from a test that loaded the file.
    for (const [path, lines] of files) {
      const isLowest = lines.executableCount < (uncovered.get(path)?.executableCount ?? Infinity);
      if (isLowest && lines.covered.length === 0) uncovered.set(path, lines);
    }
  };
  return {
    measureUnloaded: (loaded) => Promise.resolve(new Map([...uncovered].filter(([path]) => !loaded.has(path)))),
    plan: processPerFile(context, {
      async run({ test, folder, signal }) {
        using phpunit = invocation.lease();
        const reports = ["--coverage-clover", join(folder, "clover.xml"), "--log-junit", join(folder, "junit.xml")];
        const command = [...invocation.php, ...phpunit.command, ...reports, join(context.root, test)];
        const exit = await launch({ command, cwd: context.cwd, env: invocation.env, signal });
        return isOnlyFiltered(exit) ? { ...exit, code: 0 } : exit;
      },
      cases: ({ folder }) => casesIn(folder),
      async measure({ test, folder }) {
        const report = join(folder, "clover.xml");
        if (isFile(report)) return record(test, await measure(report));
        throw new ParityError(`PHPUnit wrote no coverage for ${test}`, {
          hint: "Run that file with --coverage-text to see its warning.",
        });
      },
    }),
  };
}
