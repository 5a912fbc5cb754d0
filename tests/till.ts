// A small project for selection. Its "runner" is a script that reads coverage from the sources' own comments:
// `//> tax ship` marks an executable line that those two tests cover.
import assert from "node:assert/strict";
import { loadConfig } from "../src/config/load.ts";
import { openProject } from "../src/impact/project.ts";
import { affected } from "../src/record/affected.ts";
import { runTests } from "../src/record/run_tests.ts";
import { readLedger } from "../src/store/ledger.ts";
import { Store } from "../src/store/store.ts";
import { project } from "./project.ts";

const RUNNER = `name=$(basename "$1" .test.js)
echo "$name" >>log/ran
if [ -f "log/$name.sh" ]; then . "./log/$name.sh"; fi
awk -v name="$name" -v all="$3" '
  function flush() { if (hit || (all && body)) printf "SF:%s\\n%send_of_record\\n", file, body; hit = 0; body = "" }
  FNR == 1 { flush(); file = FILENAME }
  /\\/\\/>/ { covered = (" " substr($0, index($0, "//>") + 3) " ") ~ (" " name " "); hit += covered; body = body "DA:" FNR "," covered "\\n" }
  END { flush() }' src/*.js >"$2"
`;

export const PRICE = `export const RATE = 2; //> tax ship
export function tax(n) {
  return n * RATE; //> tax
}
export function ship(n) {
  return n + 1; //> ship
}
export function idle() {
  return 0; //>
}
`;

export const testOf = (name) => `tests/${name}.test.js`;
const nameOf = (test) => test.replace(/^tests\/|\.test\.js$/g, "");

/** `listsAll` makes each artifact list every source, as Clover does. */
export function till({ files = {}, config = {}, test = {}, listsAll = false } = {}) {
  const settings = {
    settings: { source_extension: ".js", test_suffix: ".test" },
    structure: [{ paths: { source: "src", test: "tests" }, file_map: { "price.js": "tax.test.js" }, rules: [] }],
    test: {
      command: `sh run.sh {test} {coverage} ${listsAll ? "all" : ""}`,
      coverage: ".parity/tmp/{slug}.info",
      include: ["tests/*.test.js"],
      ...test,
    },
    ...config,
    impact: { ignore: ["log/"], ...config.impact },
  };
  const made = project({
    "src/price.js": PRICE,
    "src/stock.js": "export function count() {\n  return 3; //> stock\n}\n",
    [testOf("tax")]: 'import "../src/price.js";\n',
    [testOf("ship")]: 'import "../src/price.js";\n',
    [testOf("stock")]: 'import "../src/stock.js";\n',
    "run.sh": RUNNER,
    "log/ran": "",
    "parity.yaml": settings,
    ...files,
  });
  return withSelection(made, { settings, nameOf });
}

/** Adds to any project what tests of selection do with it. */
export function withSelection(made, { settings = undefined, nameOf = (test) => test } = {}) {
  const self = {
    ...made,
    settings,
    edit(path, from, to) {
      assert.ok(made.read(path).includes(from), `${path} lacks ${from}`);
      made.write({ [path]: made.read(path).replace(from, () => to) });
    },
    remove: (path) => Deno.removeSync(made.path(path), { recursive: true }),
    /** Runs the tests without the check, and adds the names of those that ran, and the notices. */
    async run(options = {}) {
      const notices = [];
      const onEvent = (event) => (event.type === "notice" && notices.push(event.message), options.onEvent?.(event));
      const run = await runTests({ config: made.config, check: false, ...options, onEvent });
      return { ...run, notices, ran: run.results.map(({ test }) => nameOf(test)) };
    },
    /** The first reason of each selected test, by name. */
    async reasons(options = {}) {
      const { tests } = await affected({ config: made.config, ...options });
      return Object.fromEntries(tests.map(({ test, reasons }) => [nameOf(test), reasons[0]]));
    },
    selected: async () => Object.keys(await self.reasons()),
    bytes(folder = ".parity/per-test") {
      const names = ["index.json", ...made.list(`${folder}/reports`).map((name) => `reports/${name}`)];
      return Object.fromEntries(names.map((name) => [name, made.read(`${folder}/${name}`)]));
    },
    /** Runs the affected tests, asserts that a full run publishes the same bytes, and gives the first run. */
    async runAffected() {
      const run = await self.run({ affected: true });
      assert.ok(run.passed, run.results.map(({ output }) => output).join("\n"));
      const [carried, store] = [self.bytes(), Deno.readFileSync(made.path(".parity/store.sqlite"))];
      await self.run();
      assert.deepEqual(carried, self.bytes());
      made.write({ ".parity/store.sqlite": store });
      return run;
    },
    open: (needs = {}) => openProject(loadConfig({ config: made.config }), needs),
    ledger() {
      using store = new Store(made.root);
      return readLedger(store);
    },
  };
  return self;
}

/** A till whose tests have all run. */
export async function recordedTill(options) {
  const made = till(options);
  assert.ok((await made.run()).passed);
  return made;
}
