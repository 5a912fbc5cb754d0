import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("one package gets a short config", async () => {
  const { text } = await trial("src/a.py tests/test_a.py", {
    ".coveragerc": "[report]\nfail_under = 90",
    "tox.ini": "",
  });
  assert.equal(
    text,
    `settings:
  source_extension: .py
  test_prefix: test_

test:
  runner: pytest

min_coverage_global: 90 # all lines, by any test

structure:
  - name: src
    paths: { source: src, test: tests }
    rules:
      - test-exists: { executable_only: true } # a source with code has a test of its own
      - matched-coverage: { min: 80 } # which alone covers this share of its lines
`,
  );
});

Deno.test("structures repeat only what differs", async () => {
  const same = await trial("a/go.mod a/x.go a/x_test.go b/go.mod b/x.go b/x_test.go");
  assert.deepEqual([same.text.match(/runner|source_extension/g).length, same.runs], [2, ["go in a", "go in b"]]);
  const mixed = await trial("a/go.mod a/x.go a/x_test.go a/setup.py a/x.py a/test_x.py");
  assert.deepEqual(mixed.runs, ["pytest in a", "go in a"]);
  assert.deepEqual(mixed.owners, { "a/x.py": "a/test_x.py", "a/x.go": "a/x_test.go" });
});
