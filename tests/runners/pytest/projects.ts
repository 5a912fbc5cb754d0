// Python projects whose .venv is one of the environments of scripts/tools/pytest.sh.
import { join } from "node:path";
import { recordedByTest } from "../../../scripts/bench/baseline.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { fixture, project } from "../../project.ts";
import { TOOLS } from "../oracle.ts";

export const CONFIG = `
settings: { source_extension: .py, test_prefix: test_, test_suffix: "" }
structure: [{ name: app, paths: { source: app, test: tests } }]
test:
  runner: pytest
`;

function withEnvironment(made, name) {
  Deno.symlinkSync(Deno.realPathSync(join(TOOLS, name)), made.path(".venv"));
  return made;
}

export function shop(environment, files = {}) {
  return withEnvironment(fixture("runners/pytest/shop", files), environment);
}

/** A test file with one case, whose body is one line. */
export function testOf(body) {
  return `import os, sys, time\nfrom app import calc\n\ndef test_it():\n    ${body}\n`;
}

/** Two tests, of which `a` runs line 2 of app/calc.py and `b` line 5. */
export function small(files = {}, environment = "pytest-8") {
  const made = project({
    "parity.yaml": CONFIG,
    "app/__init__.py": "",
    "app/calc.py": "def one():\n    return 1\n\ndef two():\n    return 2\n",
    "tests/test_a.py": testOf("assert calc.one() == 1"),
    "tests/test_b.py": testOf("assert calc.two() == 2"),
    ...files,
  });
  return withEnvironment(made, environment);
}

export const SMALL_LINES = {
  "tests/test_a.py": { "app/calc.py": [1, 2, 4] },
  "tests/test_b.py": { "app/calc.py": [1, 4, 5] },
};

export function recorded({ config }) {
  return recordedByTest(loadConfig({ config }));
}

export function outcomes({ results }) {
  return Object.fromEntries(results.map(({ test, outcome }) => [test, outcome]));
}
