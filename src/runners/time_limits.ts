import type { TestSettings } from "../config/config.ts";

/** How long a stopped framework may take to reach the end of its global teardown. */
export const TEARDOWN_MS = 30_000;

/** How long a framework may take to load its config and setup, however short the tests' own limit is. */
export function startUpSeconds({ timeoutSeconds }: Pick<TestSettings, "timeoutSeconds">): number {
  return Math.min(Math.max(timeoutSeconds, 60), 86_400);
}
