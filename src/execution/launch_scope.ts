import { AsyncLocalStorage } from "node:async_hooks";
import type { Sandbox } from "./sandbox/sandbox.ts";

/** What holds for every process that a piece of work launches, so that no runner can forget it. */
export interface LaunchScope {
  readonly env?: Readonly<Record<string, string>>;
  /** An explicit `undefined` steps out of the enclosing scope's sandbox. */
  readonly sandbox?: Sandbox | undefined;
}

const scopes = new AsyncLocalStorage<LaunchScope>();
let resets = 0;

/** Does the work with these settings laid over those of the enclosing scope. */
export function inLaunchScope<T>(scope: LaunchScope, work: () => T): T {
  const outer = launchScope();
  return inOwnLaunchScope({ ...outer, ...scope, env: { ...outer.env, ...scope.env } }, work);
}

/**
 * Does the work with these settings alone. Promises and timers keep their scope, but a callback that Deno starts, such
 * as a request handler, gets that of the last `import()` that loaded a module, whoever made it. So each piece of work
 * that may run beside another begins here.
 */
export function inOwnLaunchScope<T>(scope: LaunchScope, work: () => T): T {
  const isEntering = scope.sandbox !== undefined && scope.sandbox !== launchScope().sandbox;
  const result = scopes.run(scope, work);
  return isEntering && result instanceof Promise ? result.finally(resetAmbientScope) as T : result;
}

/** Loads a module outside any scope, so that later callbacks do not launch in a sandbox that is long gone. */
function resetAmbientScope(): Promise<unknown> {
  return scopes.run({}, () => import(`data:text/javascript,//${resets++}`));
}

export function launchScope(): LaunchScope {
  return scopes.getStore() ?? {};
}
