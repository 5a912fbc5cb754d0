import type { TestSettings } from "../config/config.ts";

/** What selection needs to know of one way of running tests. */
export interface SuiteFacts {
  /** Stands for the settings, the runtime and the installed packages. Evidence holds only under its own. */
  readonly fingerprint: string;
  readonly settings: TestSettings;
  readonly sources: ReadonlySet<string>;
  readonly tests: readonly string[];
}
