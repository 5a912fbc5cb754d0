import type { TestSettings } from "../config/config.ts";
import type { Environment, Runner, RunnerContext, RunnerKind, RunnerPlace } from "./runner.ts";

/** Why a runner cannot be held to these settings, if it cannot. */
export function confinementProblem(kind: RunnerKind, { permissions, sandbox }: TestSettings): string | undefined {
  if (sandbox) return "test.sandbox is not available";
  return permissions && !kind.enforcesPermissions ? "test.permissions cannot be enforced on this runner" : undefined;
}

/** Opens a runner whose every process is held to `test.permissions`. */
export function openConfined(kind: RunnerKind, context: RunnerContext): Promise<Runner> {
  return kind.open(context);
}

/** Asks a runner for its environment, under the same confinement. */
export async function environmentOf(kind: RunnerKind, place: RunnerPlace): Promise<Environment> {
  return await kind.environment?.(place) ?? {};
}
