import { join } from "node:path";
import type { Batch } from "../../execution/batch.ts";
import { launchScope } from "../../execution/launch_scope.ts";
import { isFailure } from "../../execution/results.ts";
import { DEFAULT_INCLUDE } from "../../suite/settings.ts";
import { ParityError } from "../../system/errors.ts";
import { randomSuffix, remove } from "../../system/files.ts";
import { expandGlobs } from "../../system/globs.ts";
import { sortedPaths } from "../../system/paths.ts";
import { splitArguments } from "../arguments.ts";
import { denoRunner } from "../deno/deno.ts";
import { findPackages } from "../deno/configs.ts";
import { pathsOf } from "../deno/deno_process.ts";
import { DenoObserver } from "../deno/observing.ts";
import { profileReader } from "../deno/profiles.ts";
import traceHook from "../deno/trace_hook.js" with { type: "text" };
import type { Runner, RunnerContext, RunnerKind } from "../runner.ts";
import { AuditLogs } from "./audit_logs.ts";
import { findResourceUsers, runFile } from "./file_run.ts";

/** Runs each test file as `parity run FILE` would, in a worker of its own. */
export const parityRunner: RunnerKind = { ...denoRunner, isParallel: true, open };

async function open(context: RunnerContext): Promise<Runner> {
  const { root, cwd, scratch, settings: { args, permissions = {}, timeoutSeconds, runInclude } } = context;
  if (args.length > 0) throw new ParityError("The parity runner takes no test.args", { hint: "Remove that key." });
  const likeDeno = splitArguments(["--no-check"], () => false);
  const packages = await findPackages(cwd, likeDeno);
  const linesOf = profileReader(context, packages, false);
  const observer = new DenoObserver(context, likeDeno);
  observer.reportShared(packages);
  const preload = join(scratch, "trace_hook.js");
  Deno.writeTextFileSync(preload, traceHook);
  const place = { root, cwd, scratch, permissions, timeoutSeconds, signal: context.signal };

  const batchOf = (test: string, resource: string | undefined): Batch => ({
    tests: [test],
    resource,
    async run({ signal, started, finished }) {
      const job = { test, folder: join(scratch, randomSuffix()), signal };
      using cleanup = new DisposableStack();
      Deno.mkdirSync(cleanup.adopt(job.folder, remove));
      const { profiles, audit } = pathsOf(job);
      const logs = new AuditLogs(audit);
      const nextEnv = (): Record<string, string> => {
        return { DENO_COVERAGE_DIR: profiles, NODE_V8_COVERAGE: "", DENO_AUDIT_PERMISSIONS: logs.next() };
      };
      const workerId = Number(launchScope().env?.PARITY_WORKER_ID ?? 1);
      started(test);
      const result = await runFile(test, { ...place, preload, nextEnv, workerId, signal });
      finished(result);
      const lines = isFailure(result) ? new Map() : await linesOf(job);
      if (lines.size > 0) context.measured(test, lines);
      logs.join();
      await observer.report(job, lines);
      return result.output;
    },
  });

  const isLoaded = new Set<string>();
  const resourceUsers = new Set<string>();
  return {
    tests: sortedPaths([...expandGlobs(root, runInclude ?? DEFAULT_INCLUDE), ...context.owners]),
    async plan(tests) {
      const unknown = context.workers > 1 ? tests.filter((test) => !isLoaded.has(test)) : [];
      for (const test of await findResourceUsers(unknown, place)) resourceUsers.add(test);
      for (const test of unknown) isLoaded.add(test);
      return tests.map((test) => batchOf(test, resourceUsers.has(test) ? "declared resources" : undefined));
    },
  };
}
