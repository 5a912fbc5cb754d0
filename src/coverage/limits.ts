/** What an artifact may not exceed. `docs/formats.md` states the same figures. */
export const LIMITS = {
  streamedMiB: 8192,
  /** JSON is parsed whole, and a string ends just short of 512 MiB. */
  jsonMiB: 500,
  textLineMiB: 1,
  /** From one XML tag to the next. JUnit files hold a test's whole output there. */
  xmlStretchMiB: 64,
  xmlDepth: 256,
  pathLength: 4096,
  lineNumber: 10_000_000,
  blockLines: 100_000,
  sourceRoots: 1000,
} as const;

export const MIB = 2 ** 20;
