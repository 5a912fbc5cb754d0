// A project whose tests are shell scripts that read the sources as text. That stands in for a JavaScript runtime, and
// makes a run cost milliseconds. Real frameworks are in the *_tools_test.ts files.
import { vet } from "../../src/vet/vet.ts";
import { project } from "../project.ts";
import { lcov } from "../shop.ts";

/** Test files run side by side in one process, and a variable that another one set would count as a changed input. */
export const VARIABLES = Deno.env.toObject();
Deno.env.toObject = () => ({ ...VARIABLES });

export const CART =
  "export function total(a, b) {\n  return a + b;\n}\nexport function unused(n) {\n  return n * 2;\n}\n";
export const STOCK = "export function isLow(n) {\n  return n < 3;\n}\n";
/** Both mutants that Cart's test executes fail this. */
export const CHECKS_CART = "grep -q 'a + b' src/cart.js";

/** `OUT` is a folder that outlives the copies. A source with a forced failure fails as if it had been loaded. */
const RUNNER = (out) =>
  `OUT='${out}'
echo "$1" >>"$OUT/ran"
if grep -qs 'forced failure' src/*.js; then echo 'parity: forced failure'; exit 1; fi
(. "./$1") || exit 1
cp "$1.lcov" "$2" 2>/dev/null || cp tests/cart.test.js.lcov "$2"
`;

/** Cart's test checks `total`. Stock's executes `isLow` and a line of Cart, and checks nothing. */
export function store(files = {}, test = {}) {
  const out = project({ ran: "" });
  const made = project({
    "parity.yaml": {
      settings: { source_extension: ".js", test_suffix: ".test" },
      structure: [{ name: "All", paths: { source: "src", test: "tests" }, rules: [] }],
      test: { command: "sh run.sh {test} {coverage}", coverage: ".parity/tmp/{slug}.info", ...test },
    },
    "run.sh": RUNNER(out.root),
    "src/cart.js": CART,
    "src/stock.js": STOCK,
    "tests/cart.test.js": CHECKS_CART,
    "tests/cart.test.js.lcov": lcov({ "src/cart.js": "## #." }),
    "tests/stock.test.js": "true",
    "tests/stock.test.js.lcov": lcov({ "src/cart.js": "#. #.", "src/stock.js": "##" }),
    ...files,
  });
  const run = (options = {}) => vetIn(made, options);
  return {
    ...made,
    out,
    vet: run,
    /** The result of Cart's test alone. */
    cart: async (options = {}) => (await run({ paths: ["tests/cart.test.js"], delta: false, ...options })).tests[0],
    /** The tests that ran since the last call. */
    ran() {
      const tests = out.read("ran").split("\n").filter(Boolean);
      out.write({ ran: "" });
      return tests;
    },
    [Symbol.dispose]: () => (made[Symbol.dispose](), out[Symbol.dispose]()),
  };
}

/** Vets any project, and keeps the events. */
export async function vetIn({ config }, options = {}) {
  const events = [];
  const run = await vet({ config, onEvent: (event) => events.push(event), ...options });
  return { ...run, events, notices: events.flatMap(({ message }) => message ?? []) };
}

export function outcomes({ tried }) {
  return Object.fromEntries(tried.map(({ after, status }) => [after, status]));
}

export function verdicts({ tests }) {
  return Object.fromEntries(tests.map(({ test, verdict }) => [test, verdict]));
}

/** The notices that tell of a warm method that was given up. */
export function fallbacks({ notices }) {
  return notices.filter((notice) => notice.startsWith("Starting the runner anew"));
}
