import { join } from "node:path";
import { launch } from "../../execution/launch.ts";
import { isFailure } from "../../execution/results.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile } from "../../system/files.ts";
import { casesIn, junitIn } from "../junit_cases.ts";
import { measurer } from "../measurer.ts";
import { processPerFile } from "../process_per_file.ts";
import type { Runner, RunnerContext } from "../runner.ts";
import { untouchedApart } from "../unloaded.ts";
import type { Invocation } from "./invocation.ts";
import type { Observer } from "./observation.ts";
import { isOnlyFiltered } from "./verdict.ts";

/** Starts the framework's own script for each file. Its Clover report lists the unloaded sources too. */
export function plainMethod(context: RunnerContext, invocation: Invocation, observer: Observer): Omit<Runner, "tests"> {
  const measure = measurer(context);
  const { measured, measureUnloaded } = untouchedApart(context);
  return {
    measureUnloaded,
    plan: processPerFile(context, {
      async run({ test, folder, signal }) {
        using phpunit = invocation.lease();
        const reports = ["--coverage-clover", join(folder, "clover.xml"), "--log-junit", junitIn(folder)];
        const php = [...invocation.php, ...observer.optionsFor(folder)];
        const command = [...php, ...phpunit.command, ...reports, invocation.argumentOf(test)];
        const exit = await launch({ command, cwd: context.cwd, env: invocation.env, signal });
        return isOnlyFiltered(exit) ? { ...exit, code: 0 } : exit;
      },
      async cases({ folder }, { code }) {
        // PHPUnit 9 logs a risky case as an error, even where it lets the run pass.
        return (await casesIn(folder))?.map((found) =>
          code === 0 && isFailure(found) ? { ...found, outcome: "pass" } : found
        );
      },
      observeFailure: ({ test, folder }) => observer.report(test, folder),
      async measure({ test, folder }) {
        const report = join(folder, "clover.xml");
        if (!isFile(report)) {
          throw new ParityError(`PHPUnit wrote no coverage for ${test}`, {
            hint: "Run that file with --coverage-text to see its warning.",
          });
        }
        measured(test, await measure(report));
        observer.report(test, folder);
      },
    }),
  };
}
