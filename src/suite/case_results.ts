import { join } from "node:path";
import { permissionAdvice } from "../execution/deno_flags.ts";
import type { Problem, Result } from "../execution/reporters/reporter.ts";
import { isFile, readText } from "../system/files.ts";
import { slugOf } from "../system/hashes.ts";
import type { Case } from "./api_types.ts";
import type { BrokenFile, Found } from "./discovery.ts";
import { excessOf } from "./grants.ts";
import type { Pool } from "./pool.ts";
import type { Stray } from "./worker/protocol.ts";
import type { WorkerPlace } from "./worker_program.ts";

const MAX_SOURCE_LINE = 200;

/** Runs one case on a worker. */
export async function runCaseOn(
  { pool, worker, shared }: { pool: Pool; worker: number; shared: readonly string[] },
  { test, index, entry: file }: Found,
  { root, permissions, timeoutSeconds }: WorkerPlace,
): Promise<Result<Case>> {
  const excess = excessOf(test.permissions ?? {}, permissions, root);
  if (excess.length > 0) {
    const message = `The case asks for more than test.permissions in parity.yaml grants: ${excess.join(", ")}`;
    return errorOf(root, test, { name: "PermissionError", message });
  }
  const since = performance.now();
  const seconds = test.timeout ?? timeoutSeconds;
  const needs = { file, shared, permissions: test.permissions };
  const { answer, error, output } = await pool.ask(worker, needs, { type: "run", file, index, test, seconds }, seconds);
  if (error) return { ...errorOf(root, test, error), durationMs: performance.now() - since, output };
  // Its resources stay held until the body has really stopped.
  if (answer.isAbandoned) await pool.retire(worker);
  const { status, durationMs } = answer;
  return { test, status, durationMs, output, ...answer.error && { error: explained(root, test, answer.error) } };
}

export function resultOfBroken(root: string, { file, error, output }: BrokenFile): Result<Case> {
  return { ...errorOf(root, standIn(file, `${file} failed to load`, error.line), error), output };
}

/** A result of its own, since the case that caused it has been reported already. */
export function resultOfStray(root: string, { origin: { file, test }, error }: Stray): Result<Case> {
  const description = `uncaught error after ${test ? `"${test.description}" had ended` : `${file} had loaded`}`;
  return errorOf(root, standIn(file, description, error.line ?? test?.line), error);
}

function errorOf(root: string, test: Case, error: Problem): Result<Case> {
  return { test, status: "error", durationMs: 0, output: "", error: explained(root, test, error) };
}

function standIn(file: string, description: string, line = 1): Case {
  const empty = { tags: [], timeout: undefined, requires: [], resources: {}, permissions: undefined };
  const groups = { groupPath: [], inheritedGroupTags: [], groupScopes: [] };
  return { fingerprint: slugOf(`${file} ${description}`), description, ...empty, file, line, ...groups };
}

/** Adds the source line, and the way to grant a permission in place of Deno's. */
function explained(root: string, test: Case, error: Problem): Problem {
  const path = join(root, test.file);
  const source = isFile(path) && readText(path).split("\n")[(error.line ?? test.line) - 1]?.trim();
  const advice = test.permissions ? undefined : permissionAdvice(error.message);
  return {
    ...error,
    ...advice && { message: `${error.message.replace(/, run again with the --\S+ flag/, "")}\n${advice}` },
    ...source && { source: source.slice(0, MAX_SOURCE_LINE) },
  };
}
