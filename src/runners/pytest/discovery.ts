import { NOT_FOUND, outputOf } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { cannotList } from "../failures.ts";
import { startUpSeconds } from "../time_limits.ts";
import type { HookProcess, Installation } from "./hook_process.ts";
import type { Discovery } from "./protocol.ts";

/** Has a process find the tests and choose the method. */
export async function discover(process: HookProcess, { context, environment }: Installation): Promise<Discovery> {
  const { promise, resolve, reject } = Promise.withResolvers<Discovery>();
  const seconds = startUpSeconds(context.settings);
  const hint = "Look for a conftest.py or a plugin that hangs, or raise test.timeout.";
  const late = new ParityError(`pytest did not list its tests in ${context.cwd} within ${seconds} seconds`, { hint });
  const timer = setTimeout(reject, seconds * 1000, late);

  process.discover((event) => {
    if (event.type === "notice") context.notice(event.message);
    else if (event.type === "discovered") resolve(event);
    else if (event.type === "missing") {
      throw new ParityError(`Cannot import ${event.packages.join(" or ")} with ${environment.python}`, {
        hint: `Run: ${environment.installCommand(event.packages)}`,
      });
    }
  }).then((exit) => {
    context.signal.throwIfAborted();
    if (exit.code === NOT_FOUND) {
      throw new ParityError(`Cannot find Python for ${context.cwd}`, {
        hint: "Activate the project's environment, or make one at .venv.",
      });
    }
    throw new ParityError(cannotList("pytest", context.cwd), { hint: outputOf(exit) });
  }).catch(reject);

  try {
    return await promise;
  } catch (error) {
    await process.close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
