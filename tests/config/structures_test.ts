import assert from "node:assert/strict";
import { buildStructure, unusedKeyWarnings } from "../../src/config/structures.ts";

const paths = { source: "app", test: "tests" };
const build = (entry, top = {}) => buildStructure({ file: "p.yaml", root: "/p", top }, { paths, ...entry }, 0);

Deno.test("folders are normalised, and their spelling is kept", () => {
  const structure = build({ paths: undefined, source_path: "./app/", test_path: "/tests", exclude: ["./gen/"] });
  const { name, sourceFolder, testFolder, spelled, exclude } = structure;
  assert.deepEqual([name, sourceFolder, testFolder, spelled.source, exclude], ["Unnamed", "app", "tests", "./app/", [
    "gen",
  ]]);
});

Deno.test("a structure that cannot work is refused with its key", () => {
  assert.throws(() => build({ paths: { source: "app" } }), /structure\[0\]\.paths\.test is missing/);
  assert.throws(() => build({ paths: { source: "../app", test: "t" } }), /paths\.source leaves the project/);
  assert.throws(() => build({ test_pattern: ["{stem}_test.go"] }), /test_pattern has \{stem\}/);
  assert.throws(
    () => build({ test: { runner: "go", command: "x" } }),
    /structure\[0\]\.test has both "runner" and "command"/,
  );
});

Deno.test("a structure's settings lie over the top-level ones", () => {
  const { naming } = build({ settings: { test_prefix: "test_" } }, { settings: { source_extension: [".py"] } });
  assert.deepEqual([naming.sourceExtensions, naming.testPrefix, naming.testSuffix], [[".py"], "test_", ""]);
});

Deno.test("arguments carry over to the same runner only", () => {
  const top = { test: { runner: "vitest", args: ["--x"], timeout: 9 } };
  const settings = (test) => {
    const { runner, command, args, cwd, timeoutSeconds } = build({ test }, top).test;
    return [runner ?? command, args, cwd, timeoutSeconds];
  };
  assert.deepEqual(settings({ cwd: "./web/" }), ["vitest", ["--x"], "web", 9]);
  assert.deepEqual(settings({ runner: "pytest" }), ["pytest", [], "", 9]);
  assert.deepEqual(settings({ command: "make" }), ["make", [], "", 9]);
});

Deno.test("a minimum that nothing uses draws a warning", () => {
  const warnings = (structure) => unusedKeyWarnings({ file: "p.yaml", top: { min_matched_coverage: 50, structure } });
  assert.deepEqual(warnings([{}, { rules: [] }]), []);
  assert.match(warnings([{ rules: [] }]).join(), /^No structure uses min_matched_coverage in p\.yaml/);
  assert.match(
    warnings([{}, { rules: [], min_coverage: 1 }]).join(),
    /^structure\[1\]\.min_coverage in p\.yaml has no effect/,
  );
});
