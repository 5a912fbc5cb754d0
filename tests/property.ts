// Property tests with a fixed seed, so that a failure shows on every run.
import fc from "npm:fast-check@4.11.0";

export { fc };

/** Asserts a property. An asynchronous property gives a promise to await. */
export function holds(property, numRuns = 100) {
  return fc.assert(property, { seed: 20_270_102, numRuns });
}
