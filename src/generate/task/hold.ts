import { ParityError } from "../../system/errors.ts";
import { removeStaged } from "../../system/files.ts";
import { acquireLock } from "../../system/lock.ts";
import type { Workspace } from "../workspace.ts";

/** A reader holds the lock for a moment, and a task for much longer than this. */
const LOCK_WAIT_MS = 500;

/** Becomes a workspace's only writer, and clears what a killed one left. */
export async function holdTask(workspace: Workspace, id: string): Promise<Disposable> {
  const { lock, status, summary, plan, verdicts, report } = workspace;
  const busy = new AbortController();
  const error = new ParityError(`The task "${id}" is still running`, { hint: "Wait for it, or choose another id." });
  const timer = setTimeout(() => busy.abort(error), LOCK_WAIT_MS);
  using stack = new DisposableStack();
  stack.use(await acquireLock(lock, { signal: busy.signal }).finally(() => clearTimeout(timer)));
  for (const path of [status, summary, plan, verdicts, report.md, report.json]) removeStaged(path);
  return stack.move();
}
