// A built-in runner that is only a table, for what no real one can be made to do on demand.
import { UnblamedFailure } from "../../src/runners/failures.ts";
import { RUNNERS } from "../../src/runners/runners.ts";
import { till } from "../till.ts";

export const lines = (covered, count = 2) => ({ executableCount: count, executable: [1, count], covered });

/** `table` has each test's attempts: the lines that it hands over, with `outcome` if that is not a pass. */
export function tableTill(table, { test = {}, files = {} } = {}) {
  const log = [];
  const name = `table-${crypto.randomUUID()}`;
  const made = till({ files, config: { test: { runner: name, ...test } } });
  const open = (context) => {
    log.push("open");
    const attempts = JSON.parse(JSON.stringify(table));
    const batchOf = (test) => ({
      tests: [test],
      run({ started, finished }) {
        const { outcome = "pass", isCut, seen, failsRun, ...files } = attempts[test].shift();
        started(test);
        finished({ test, outcome, durationMs: 1, cases: [], output: "" });
        context.measured(test, new Map(Object.entries(files)));
        if (!isCut) context.observed(test, { traces: ["modules", "reads"], ...seen });
        const failure = failsRun && new UnblamedFailure("The teardown failed");
        if (failure && outcome === "pass") return Promise.reject(failure);
        if (failure) context.observed(undefined, { failure });
        return Promise.resolve("");
      },
    });
    return {
      tests: Object.keys(table).filter((test) => made.list("tests").includes(test.slice(6))),
      plan: (tests) => (log.push(tests.join(" ")), tests.map(batchOf)),
      measureUnloaded: (loaded) =>
        new Map(
          context.sources.filter((path) => !loaded.has(path)).map((
            path,
          ) => [path, lines([], made.read(path).split("\n").length)]),
        ),
      close: () => log.push(`closed after abort: ${context.signal.aborted}`),
    };
  };
  RUNNERS[name] = () => ({ open, emptyCoverageHint: "Install it." });
  return { ...made, log, [Symbol.dispose]: () => (delete RUNNERS[name], made[Symbol.dispose]()) };
}

export const TWO_TESTS = {
  "tests/stock.test.js": [{ "src/stock.js": lines([2, 2]) }],
  "tests/tax.test.js": [{ "src/price.js": lines([1, 3], 9) }],
};
