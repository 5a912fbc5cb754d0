import type { SandboxSettings } from "../config/config.ts";
import type { VetOptions } from "../vet/options.ts";
import type { Project } from "./task/scope.ts";
import type { Subject } from "./test_paths.ts";

/** Whatever `test.permissions` says. The names are for Deno, in which reading any other variable is an error. */
const PERMISSIONS = { read: true, write: false, net: false, env: ["CI", "NODE_ENV", "NO_COLOR", "TZ"] };

export const HIDDEN_HINT =
  'Files that git ignores are absent in the sandbox. If tests need some, such as generated code, name them with "parity generate --expose".';

export function sandboxOf({ structure }: Subject): SandboxSettings {
  return structure.test.sandbox ?? { backend: "auto" };
}

/** The groups that one call of `vet` can serve. */
export function bySandbox(subjects: readonly Subject[]): Subject[][] {
  return [...Map.groupBy(subjects, (subject) => JSON.stringify(sandboxOf(subject))).values()];
}

/** What every run of a task starts from, so that none is outside a sandbox or can read what git ignores. */
export function confinedVet(project: Project, subject: Subject, signal: AbortSignal): VetOptions {
  const { configPath, config: { generate }, files, exposed } = project;
  const sandbox = { settings: sandboxOf(subject), permissions: PERMISSIONS };
  const hidden = files.withheld(exposed);
  return { config: configPath, sandbox, hidden, timeout: generate.testTimeoutSeconds, delta: false, signal };
}
