import { AsyncLocalStorage } from "node:async_hooks";
import type { Sandbox } from "./sandbox/sandbox.ts";

/** What holds for every process that a piece of work launches, so that no runner can forget it. */
export interface LaunchScope {
  readonly env?: Readonly<Record<string, string>>;
  readonly sandbox?: Sandbox;
}

const scopes = new AsyncLocalStorage<LaunchScope>();
let resets = 0;

/** Does the work with these settings laid over those of the enclosing scope. */
export function inLaunchScope<T>(scope: LaunchScope, work: () => T): T {
  const outer = launchScope();
  const result = scopes.run({ ...outer, ...scope, env: { ...outer.env, ...scope.env } }, work);
  return scope.sandbox && result instanceof Promise ? result.finally(resetAmbientScope) as T : result;
}

/**
 * When `import()` loads a new module, Deno 2.9 keeps that moment's scope for the callbacks that it starts itself, such
 * as request handlers and tests. They would launch in a sandbox that is long gone, until another module is loaded.
 */
function resetAmbientScope(): Promise<unknown> {
  return scopes.run({}, () => import(`data:text/javascript,//${resets++}`));
}

export function launchScope(): LaunchScope {
  return scopes.getStore() ?? {};
}
