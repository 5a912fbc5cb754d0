import type { PlainNode } from "../../syntax/plain_tree.ts";
import type { TestFile, TestLanguage } from "./test_file.ts";

/** A `high` finding rejects a test, and a `medium` one flags it. */
export type Severity = "high" | "medium";

export interface Spot {
  readonly node: PlainNode;
  readonly message: string;
}

/** One row of the table of lint rules. */
export interface LintRule {
  readonly name: string;
  readonly severity: Severity;
  /** A finder for each language to which the rule applies. */
  readonly finders: Readonly<Partial<Record<TestLanguage, (file: TestFile) => Spot[]>>>;
}
