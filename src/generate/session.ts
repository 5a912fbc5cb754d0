import type { Ask } from "./models/ask.ts";
import type { Journal } from "./task/journal.ts";
import type { Project } from "./task/scope.ts";
import type { Snapshot } from "./task/snapshot.ts";
import type { TestPaths } from "./test_paths.ts";
import type { Vetting } from "./vetting.ts";

/** What the steps of one run share. */
export interface Session {
  readonly project: Project;
  readonly snapshot: Snapshot;
  readonly journal: Journal;
  readonly paths: TestPaths;
  readonly vetting: Vetting;
  readonly ask: Ask;
}
