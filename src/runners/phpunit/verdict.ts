import type { Exit } from "../../execution/launch.ts";

/** Newer versions fail when `--group` or `--filter` leaves nothing to run, which is no fault of a single file. */
export function isOnlyFiltered({ code, stdout }: Exit): boolean {
  return code === 1 && /^No tests executed!$/m.test(stdout) && !/^There (was|were) \d+ /m.test(stdout);
}
