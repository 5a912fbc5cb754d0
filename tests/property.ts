// Property tests with a fixed seed, so that a failure shows on every run.
import fc from "npm:fast-check@4.11.0";

export { fc };

/** `PARITY_FUZZ=50` tries 50 times as many inputs, from another seed. */
export const EFFORT = Number(Deno.env.get("PARITY_FUZZ") ?? 1);

const settingsOf = (numRuns) => ({ seed: 20_270_101 + EFFORT, numRuns: numRuns * EFFORT });

/** Asserts a property. An asynchronous property gives a promise to await. */
export function holds(property, numRuns = 100) {
  return fc.assert(property, settingsOf(numRuns));
}

export function drawn(arbitrary, count) {
  return fc.sample(arbitrary, { ...settingsOf(count), unbiased: true });
}
