import type { Batch } from "../../execution/batch.ts";
import { launchScope } from "../../execution/launch_scope.ts";
import { isFailure } from "../../execution/results.ts";
import { DEFAULT_INCLUDE } from "../../suite/settings.ts";
import { ParityError } from "../../system/errors.ts";
import { expandGlobs } from "../../system/globs.ts";
import { sortedPaths } from "../../system/paths.ts";
import { splitArguments } from "../arguments.ts";
import { denoRunner } from "../deno/deno.ts";
import { findPackages } from "../deno/configs.ts";
import { pathsOf } from "../deno/deno_process.ts";
import { openRecorder } from "../deno/recorder.ts";
import { despiteStop, fileBatch } from "../process_per_file.ts";
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { AuditLogs } from "./audit_logs.ts";
import { findResourceUsers, runFile } from "./file_run.ts";

/** Runs each test file as `parity run FILE` would, in a worker of its own. */
export const parityRunner: RunnerKind = { ...denoRunner, isParallel: true, open };

async function open(context: RunnerContext): Promise<Runner> {
  const { root, cwd, scratch, settings: { args, permissions = {}, timeoutSeconds, runInclude } } = context;
  if (args.length > 0) throw new ParityError("The parity runner takes no test.args", { hint: "Remove that key." });
  const likeDeno = splitArguments(["--no-check"], () => false);
  const { preload, measure, observeFailure } = openRecorder(context, likeDeno, await findPackages(cwd, likeDeno));
  const place = { root, cwd, scratch, permissions, timeoutSeconds, signal: context.signal };

  const batchOf = (test: string): Batch =>
    fileBatch(context, test, async (job, finished) => {
      const { profiles, audit } = pathsOf(job);
      const logs = new AuditLogs(audit);
      const nextEnv = (): Record<string, string> => {
        return { DENO_COVERAGE_DIR: profiles, NODE_V8_COVERAGE: "", DENO_AUDIT_PERMISSIONS: logs.next() };
      };
      const workerId = Number(launchScope().env?.PARITY_WORKER_ID ?? 1);
      const result = await runFile(test, { ...place, preload, nextEnv, workerId, signal: job.signal });
      if (job.signal.aborted) return result.output;
      finished(result);
      logs.join();
      await despiteStop(job, isFailure(result) ? observeFailure : measure);
      return result.output;
    });

  const isLoaded = new Set<string>();
  const resourceUsers = new Set<string>();
  return {
    tests: sortedPaths([...expandGlobs(root, runInclude ?? DEFAULT_INCLUDE), ...context.owners]),
    async plan(tests) {
      const unknown = context.workers > 1 ? tests.filter((test) => !isLoaded.has(test)) : [];
      for (const test of await findResourceUsers(unknown, place)) resourceUsers.add(test);
      for (const test of unknown) isLoaded.add(test);
      return tests.map((test) => ({
        ...batchOf(test),
        resource: resourceUsers.has(test) ? "declared resources" : undefined,
      }));
    },
  };
}
