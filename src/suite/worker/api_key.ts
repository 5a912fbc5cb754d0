/** Where a worker keeps its API on the global object. Every version of Parity must agree on it. */
export const API_KEY = Symbol.for("parity.suite");
