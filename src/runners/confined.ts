import type { TestSettings } from "../config/config.ts";
import type { Batch } from "../execution/batch.ts";
import { inLaunchScope, inOwnLaunchScope, launchScope } from "../execution/launch_scope.ts";
import { grantProblem, settingsProblem } from "../execution/sandbox/grants.ts";
import type { Sandbox } from "../execution/sandbox/sandbox.ts";
import { configuredVariables } from "../execution/test_variables.ts";
import type { Environment, Runner, RunnerContext, RunnerKind, RunnerPlace } from "./runner.ts";
import { needsOf, openRunnerSandbox, type Surroundings } from "./sandbox_needs.ts";

/** Permissions are always enforced: by the runner's own flags, or else by a sandbox. */
export function isSandboxed(kind: RunnerKind, { permissions, sandbox }: TestSettings): boolean {
  return sandbox !== undefined || permissions !== undefined && !kind.enforcesPermissions;
}

/** Why a runner cannot be held to these settings, if it cannot. */
export function confinementProblem(kind: RunnerKind, settings: TestSettings): string | undefined {
  if (!isSandboxed(kind, settings)) return undefined;
  const enforcement = { hasDenoFlags: kind.enforcesPermissions, knowsPrograms: "programs" in needsOf(settings) };
  return (settings.sandbox && settingsProblem(settings.sandbox)) ??
    grantProblem(settings.permissions ?? {}, enforcement);
}

/** Opens a runner whose every process gets `test.env` and is held to `test.permissions`. `surroundings` apply in a sandbox. */
export async function openConfined(
  kind: RunnerKind,
  given: RunnerContext,
  surroundings?: Surroundings,
): Promise<Runner> {
  // Tests can write to the cache, so no run outside a sandbox may ever use it.
  const cache = isSandboxed(kind, given.settings) ? `${given.cache}-sandboxed` : given.cache;
  const sandbox = await sandboxOf(kind, given, { ...given, cache }, surroundings);
  const env = configuredVariables(given.root, given.settings);
  const confined = <T>(work: () => T): T => inLaunchScope({ sandbox, env }, work);
  const runner = await confined(() => kind.open({ ...given, cache, signal: abortingHere(given.signal) }));

  const confineBatch = (batch: Batch): Batch => {
    const output = needsOf(given.settings).output?.(batch);
    const own = output === undefined ? sandbox : sandbox?.withOutput(output);
    return {
      ...batch,
      run: (control) =>
        inLaunchScope({ sandbox: own, env }, () => batch.run({ ...control, signal: abortingHere(control.signal) })),
    };
  };
  // Every method is confined, so that one that a runner gains later is too.
  return new Proxy(runner, {
    get(_, key: keyof Runner) {
      const member: unknown = runner[key];
      if (typeof member !== "function") return member;
      const call = (...args: unknown[]): unknown => confined(() => member.apply(runner, args));
      return key === "plan" ? async (...args: unknown[]) => (await call(...args) as Batch[]).map(confineBatch) : call;
    },
  });
}

/** Asks a runner for its environment, under the same confinement. */
export async function environmentOf(kind: RunnerKind, place: RunnerPlace): Promise<Environment> {
  if (!kind.environment) return {};
  const scope = { sandbox: await sandboxOf(kind, place), env: configuredVariables(place.root, place.settings) };
  return await inLaunchScope(scope, () => kind.environment!({ ...place, signal: abortingHere(place.signal) }));
}

/** Having none is put in scope too, since the caller may find itself in the sandbox of other work. */
async function sandboxOf(...request: Parameters<typeof openRunnerSandbox>): Promise<Sandbox | undefined> {
  const [kind, { settings }] = request;
  return isSandboxed(kind, settings) ? await openRunnerSandbox(...request) : undefined;
}

/** Timers and promises keep their scope, but a listener runs in that of whoever aborts. */
function abortingHere(signal: AbortSignal): AbortSignal {
  if (signal.aborted) return signal;
  const [scope, inner] = [launchScope(), new AbortController()];
  signal.addEventListener("abort", () => inOwnLaunchScope(scope, () => inner.abort(signal.reason)), { once: true });
  return inner.signal;
}
