import assert from "node:assert/strict";
import { TIMEOUT_MESSAGE, unknownKeys, validate } from "../../src/config/schema.ts";

Deno.test("a bad value is refused with its key", () => {
  const refusals = [
    [{ min_coverage_global: "high" }, 'min_coverage_global must be a number from 0 to 100, not "high"'],
    [{ min_coverage: 101 }, "min_coverage must be a number from 0 to 100, not 101"],
    [{ structure: ["app"] }, 'structure[0] must be a mapping, not "app"'],
    [{ structure: { name: "App" } }, "structure must be a list, not a mapping"],
    [{ settings: { test_suffix: 1 } }, "settings.test_suffix must be a string, not 1"],
    [
      { settings: { source_extension: [] } },
      "settings.source_extension must be a string or a list that is not empty, not 0",
    ],
    [{ test: { workers: 0 } }, 'test.workers must be a positive whole number or "cpus", not 0'],
    [{ test: { sandbox: true } }, "test.sandbox must be auto, bubblewrap, docker, podman or a mapping, not true"],
    [
      { test: { sandbox: { backend: "jail" } } },
      'test.sandbox.backend must be auto, bubblewrap, docker or podman, not "jail"',
    ],
    [{ test: { sandbox: { memory_mb: "2g" } } }, 'test.sandbox.memory_mb must be a positive whole number, not "2g"'],
    [["a"], "its content must be a mapping, not this list"],
  ];
  for (const [content, problem] of refusals) {
    assert.throws(() => validate("p.yaml", content), { message: `Invalid p.yaml: ${problem}` });
  }
});

Deno.test("S011-FR-004.e a timeout must be positive", () => {
  for (const timeout of [0, -1, "soon", Infinity]) {
    assert.throws(() => validate("p.yaml", { test: { timeout } }), { hint: TIMEOUT_MESSAGE });
  }
});

Deno.test("numbers and flags may be quoted, and keys left empty", () => {
  const structure = [{ name: 42, enforce_coverage_link: "true", file_map: [], rules: null }];
  assert.deepEqual(
    validate("p.yaml", { min_coverage: "66.6", settings: [], test: null, coverage_xml: "a", structure }),
    {
      min_coverage: 66.6,
      settings: {},
      coverage_xml: ["a"],
      structure: [{ name: "42", enforce_coverage_link: true, file_map: {} }],
    },
  );
});

Deno.test("an unknown key at any depth is named with the nearest right one", () => {
  const content = { structures: [], "x-rules": [], structure: [{ paths: { sorce: "" }, file_map: { any: "" } }] };
  assert.deepEqual(unknownKeys("p.yaml", content), [
    'Unknown key "structures" in p.yaml is ignored. Did you mean "structure"?',
    'Unknown key "structure[0].paths.sorce" in p.yaml is ignored. Did you mean "source"?',
  ]);
});

Deno.test("a glob that would take long to match is refused", () => {
  for (const glob of ["*a".repeat(9), "a".repeat(1001)]) {
    assert.throws(
      () => validate("parity.yaml", { impact: { ignore: glob } }),
      /impact\.ignore must be globs of at most/,
    );
  }
  assert.ok(validate("parity.yaml", { structure: [{ exclude: "**/*.*.*/".repeat(9) }] }));
});
