import type { PlainNode } from "../../syntax/plain_tree.ts";
import type { FlakeFinding } from "../results.ts";
import type { TestFile, TestLanguage } from "./test_file.ts";

export interface Spot {
  readonly node: PlainNode;
  readonly message: string;
}

/** One row of the table of lint rules. */
export interface LintRule {
  readonly name: string;
  readonly severity: FlakeFinding["severity"];
  /** A finder for each language to which the rule applies. */
  readonly finders: Readonly<Partial<Record<TestLanguage, (file: TestFile) => Spot[]>>>;
}
