import type { PhpDeclarations } from "../../syntax/php_declarations.ts";

/** One way for a test to declare which classes it covers. */
export interface Linker {
  readonly name: string;
  /** The functions and methods whose calls it needs to see, in lower case. */
  readonly callNames: readonly string[];
  /** The full names that the test declares, or `undefined` if this linker does not suit the file. */
  links(test: PhpDeclarations, attribute: string | undefined): string[] | undefined;
}
