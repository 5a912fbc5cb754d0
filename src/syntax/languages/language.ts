import type { CodeKind } from "../code_kind.ts";

/** What Parity can read from the sources of one language. */
export interface Language {
  readonly extensions: readonly string[];
  /** Endings of files that only describe types, and that nothing ever runs. */
  readonly declarationSuffixes?: readonly string[];
  codeKind(text: string, path: string): Promise<CodeKind>;
}
