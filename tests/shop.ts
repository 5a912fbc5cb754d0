// A small PHP-shaped project whose "runner" is a shell script, and the pieces to vary it.
import { project } from "./project.ts";

/** LCOV for sources given as a character a line: `#` is covered, `.` is missed, and a space holds no code. */
export function lcov(sources, testName = "") {
  return Object.entries(sources).map(([path, lines]) => {
    const records = [...lines].flatMap((mark, index) => mark === " " ? [] : `DA:${index + 1},${+(mark === "#")}\n`);
    return `TN:${testName}\nSF:${path}\n${records.join("")}end_of_record\n`;
  }).join("");
}

export const CODE = "<?php\necho 1;\n";
export const PATHS = { source: "app", test: "tests" };

/** Logs the test, runs the test's `.sh` file if it has one, and hands in its `.lcov` file. */
const RUNNER = `echo "$1" >>ran.log
if [ -f "$1.sh" ]; then . "./$1.sh"; fi
cp "$1.lcov" "$2"
`;

/** Cart's own test covers half of it, and Stock's test covers a third line of it. */
export function shop({ files = {}, config = {}, test = {}, structure = {} } = {}) {
  const shop = project({
    "app/Cart.php": CODE,
    "app/Stock.php": CODE,
    "tests/CartTest.php": "",
    "tests/CartTest.php.lcov": lcov({ "app/Cart.php": "##..", "app/Stock.php": ".." }),
    "tests/StockTest.php": "",
    "tests/StockTest.php.lcov": lcov({ "app/Cart.php": "#.#.", "app/Stock.php": "##" }),
    "run.sh": RUNNER,
    "ran.log": "",
    "parity.yaml": {
      structure: [{ name: "App", paths: PATHS, rules: [], ...structure }],
      test: { command: "sh run.sh {test} {coverage}", coverage: ".parity/tmp/{slug}.info", ...test },
      ...config,
    },
    ...files,
  });
  return {
    ...shop,
    /** The tests that ran since the last call. */
    ran() {
      const tests = shop.read("ran.log").split("\n").filter(Boolean);
      shop.write({ "ran.log": "" });
      return tests;
    },
    /** Every file of a report set, by name. */
    snapshot(folder = ".parity/per-test") {
      const names = ["index.json", ...shop.list(`${folder}/reports`).map((name) => `reports/${name}`)];
      return Object.fromEntries(names.map((name) => [name, shop.read(`${folder}/${name}`)]));
    },
  };
}

/** The same sources with their coverage already there, attributed by LCOV test names. */
export function measuredShop({ files = {}, config = {}, structure = {} } = {}) {
  const coverage = lcov({ "app/Cart.php": "##.." }, "CartTest") +
    lcov({ "app/Cart.php": "#.#.", "app/Stock.php": "##" }, "StockTest");
  return shop({
    files: { "lcov.info": coverage, ...files },
    config: { coverage_xml: "lcov.info", ...config },
    structure,
  });
}

/** What a rule is told of Cart. */
export function cartFacts(changes = {}) {
  return {
    root: "/project",
    source: "app/Cart.php",
    identifier: "App\\Cart",
    test: "tests/CartTest.php",
    owners: ["tests/CartTest.php"],
    format: "lcov",
    hasAttribution: true,
    state: "measured",
    percent: 75,
    executableCount: 4,
    executableLines: [1, 4],
    coveredLines: [1, 3],
    matchedLines: [1, 2],
    linesBeyondOwners: [],
    coveringTests: [
      { name: "CartTest", test: "tests/CartTest.php", isOwner: true, lines: [1, 2] },
      { name: "StockTest", test: "tests/StockTest.php", isOwner: false, lines: [1, 1, 3, 3] },
    ],
    changedLines: undefined,
    ...changes,
  };
}

export const UNLOADED_FACTS = {
  state: "unloaded",
  percent: 0,
  executableCount: 0,
  executableLines: undefined,
  coveredLines: [],
  matchedLines: [],
  coveringTests: [],
};

/** Collects warnings: pass `onWarning`, read `all`. */
export function warnings() {
  const all = [];
  return { all, onWarning: (message) => all.push(message) };
}
