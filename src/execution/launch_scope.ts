import { AsyncLocalStorage } from "node:async_hooks";

/** What holds for every process that a piece of work launches, so that no runner can forget it. */
export interface LaunchScope {
  readonly env?: Readonly<Record<string, string>>;
}

const scopes = new AsyncLocalStorage<LaunchScope>();

/** Does the work with these settings laid over those of the enclosing scope. */
export function inLaunchScope<T>(scope: LaunchScope, work: () => T): T {
  const outer = launchScope();
  return scopes.run({ ...outer, ...scope, env: { ...outer.env, ...scope.env } }, work);
}

export function launchScope(): LaunchScope {
  return scopes.getStore() ?? {};
}
