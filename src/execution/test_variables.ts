import type { TestSettings } from "../config/config.ts";
import { launchScope } from "./launch_scope.ts";

/** The variables of `test.env`, for the project or the copy of it at `root`. */
export function configuredVariables(root: string, { env }: Pick<TestSettings, "env">): Record<string, string> {
  const placed = Object.entries(env ?? {}).map(([name, value]) => [name, value.split("{project_root}").join(root)]);
  return Object.fromEntries(placed);
}

/** A variable as the runner's processes get it: `test.env` comes before Parity's own environment. */
export function runnerVariable(name: string): string | undefined {
  return launchScope().env?.[name] ?? Deno.env.get(name);
}
