import type { PlainNode } from "../../syntax/plain_tree.ts";
import type { FlakeFinding } from "../results.ts";
import type { TestFile, TestLanguage } from "./test_file.ts";

export interface Spot {
  readonly node: PlainNode;
  readonly message: string;
  /** It may well be harmless, so it is `medium` whatever the rule's severity. */
  readonly isDoubtful?: boolean;
}

/** One row of the table of lint rules. */
export interface LintRule {
  readonly name: string;
  readonly severity: FlakeFinding["severity"];
  /** A finder for each language to which the rule applies. */
  readonly finders: Readonly<Partial<Record<TestLanguage, (file: TestFile) => Spot[]>>>;
}
