import { nearest } from "../../config/spelling.ts";
import type { RunnerPlace } from "../../runners/runner.ts";

/** `scratch` is an absolute folder, and the only one that is written to. */
export type PreflightPlace = RunnerPlace & { readonly scratch: string };

/** A question that names what was most likely meant, or `otherwise`. */
export function suggestion(name: string, known: readonly string[], otherwise = ""): string {
  const meant = nearest(name, known.filter((other) => name.startsWith("_") || !other.startsWith("_")));
  return meant === undefined ? otherwise : `. Did you mean "${meant}"?`;
}

export function missingMember(owner: string, name: string, known: readonly string[]): string {
  return `"${name}" does not exist in ${owner}${suggestion(name, known)}`;
}
