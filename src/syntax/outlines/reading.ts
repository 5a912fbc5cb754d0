import type { Unit } from "../outline_types.ts";
import type { Found } from "../references/found.ts";
import type { Range } from "../source.ts";

/** What one parse of a file yields. */
export interface Reading {
  /** Empty if the file is invalid, or nested too deeply. */
  readonly units: readonly Unit[];
  /** The syntax trees of the declarations that are erased. */
  readonly types: string;
  /** The comments that nothing reads. */
  readonly plainComments: readonly Range[];
  readonly found: Found;
}
