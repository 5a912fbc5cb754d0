import type { SandboxSettings } from "../config/config.ts";
import type { VetOptions } from "../vet/options.ts";
import type { Project } from "./task/scope.ts";
import type { Subject } from "./test_paths.ts";

/** Whatever `test.permissions` says. The names are for Deno, in which reading any other variable is an error. */
const PERMISSIONS = { read: true, write: false, net: false, env: ["CI", "NODE_ENV", "NO_COLOR", "TZ"] };

export function sandboxOf({ structure }: Subject): SandboxSettings {
  return structure.test.sandbox ?? { backend: "auto" };
}

/** What every run of a task starts from, so that none is outside a sandbox. */
export function confinedVet({ configPath, config }: Project, subject: Subject, signal: AbortSignal): VetOptions {
  const sandbox = { settings: sandboxOf(subject), permissions: PERMISSIONS };
  return { config: configPath, sandbox, timeout: config.generate.testTimeoutSeconds, delta: false, signal };
}
