import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { project } from "../project.ts";
import { warnings } from "../shop.ts";

function load(text, options = {}) {
  using p = project({ "parity.yaml": text });
  return loadConfig({ config: p.config, ...options });
}

Deno.test("S011-FR-002 S011-FR-002.c S011-FR-004.e the test block is optional, and has defaults", () => {
  const { reports, test, coverageCandidates } = load("structure: []");
  assert.deepEqual([reports, test.timeoutSeconds, test.command], [".parity/per-test", 300, undefined]);
  assert.deepEqual(coverageCandidates, [
    ".parity/per-test",
    "parity-coverage.json",
    "coverage-xml",
    "clover.xml",
    "cobertura.xml",
  ]);
  const given = load("test: { command: a, coverage: b, reports: out, timeout: 1.5 }");
  assert.deepEqual([given.test.command, given.test.coverage, given.reports, given.test.timeoutSeconds], [
    "a",
    "b",
    "out",
    1.5,
  ]);
  assert.equal(given.coverageCandidates[0], "out");
});

Deno.test("a BOM, CRLF, document markers and merge keys change nothing", () => {
  const text =
    "\ufeff---\nx-app: &app\n  paths: { source: app, test: t }\nstructure:\n  - <<: *app\n    name: A\n---\n";
  const [{ name, sourceFolder }] = load(text.replaceAll("\n", "\r\n")).structures;
  assert.deepEqual([name, sourceFolder], ["A", "app"]);
});

Deno.test("a file that is missing, empty or not YAML is named", () => {
  const message = "parity.yaml not found. Run from project root, place parity.yaml there, or use --config=path.";
  assert.throws(() => loadConfig({ config: "/no/parity.yaml" }), { message, hint: /\/no\/parity\.yaml/ });
  assert.throws(() => load("# nothing\n"), { message: "Invalid parity.yaml: it is empty" });
  assert.throws(() => load("a: 1\n---\nb: 1"), /several YAML documents/);
  assert.throws(() => load("a: 1\na: 2"), {
    message: "Invalid YAML in parity.yaml: duplicated mapping key (2:1)",
    hint: /2 \| a: 2/,
  });
});

Deno.test("a misspelt key is pointed out before the error that it causes", () => {
  const { all, onWarning } = warnings();
  assert.throws(
    () => load("structure: [{ paths: { sorce: app, test: t } }]", { onWarning }),
    /paths\.source is missing/,
  );
  assert.match(all.join(), /"structure\[0\]\.paths\.sorce" in parity\.yaml .* "source"\?/);
});

Deno.test("the project root is the real folder of the config", () => {
  using p = project({ "real/other.yaml": "structure: []" });
  Deno.symlinkSync("real", p.path("link"));
  const { root, file } = loadConfig({ config: p.path("link/other.yaml") });
  assert.deepEqual([root, file], [p.path("real"), "other.yaml"]);
});

Deno.test("the generate section has defaults, and a key in place of its variable's name is refused unechoed", () => {
  using p = project({ "parity.yaml": { generate: { command: "ask", token_budget: "9000" } } });
  const { provider, tokenBudget, concurrency } = loadConfig({ config: p.config }).generate;
  assert.deepEqual([provider, tokenBudget, concurrency], ["command", 9000, 4]);
  p.write({ "parity.yaml": { generate: { api_key_env: "made-up-key" } } });
  assert.throws(() => loadConfig({ config: p.config }), /^(?!.*made-up).*must be the name of a variable/);
});
