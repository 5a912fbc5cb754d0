// An empty store, and the runs to fill it with.
import { Store } from "../../src/store/store.ts";
import { project } from "../project.ts";

export function emptyStore() {
  const made = project();
  const warnings = [];
  const open = () => new Store(made.root, (message) => warnings.push(message));
  const store = open();
  return {
    ...made,
    store,
    open,
    warnings,
    file: made.path(".parity/store.sqlite"),
    count: (table) => store.read(() => store.get(`SELECT count(*) AS n FROM ${table}`).n),
    [Symbol.dispose]: () => (store[Symbol.dispose](), made[Symbol.dispose]()),
  };
}

export const lines = (covered, executable = [1, 9]) => ({ executableCount: executable[1], executable, covered });

/** One of Parity's own runs, in which each test covered a line of `a.js` at the given digest. */
export function ownRun(runId, digest, tests = ["t"], more = {}) {
  const evidence = { edges: { loaded: ["a.js"] }, lines: [["a.js", lines([1, 1])]] };
  return {
    runId,
    environment: "e",
    results: tests.map((test) => ({
      test,
      status: "pass",
      durationMs: 1,
      suite: "s",
      inputs: digest,
      evidence,
      ...more,
    })),
    seen: { states: [["a.js", digest]], outlines: [[`${digest}:a.js`, { digest }]], listings: [{ suite: "s", tests }] },
  };
}
