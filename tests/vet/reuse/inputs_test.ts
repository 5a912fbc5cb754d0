import assert from "node:assert/strict";
import { loadConfig } from "../../../src/config/load.ts";
import { listProjectFiles } from "../../../src/impact/project_files.ts";
import { suitesOf } from "../../../src/record/suites.ts";
import { readTree } from "../../../src/vet/copy/tree.ts";
import { Inputs, tracedBy } from "../../../src/vet/reuse/inputs.ts";
import { store, VARIABLES } from "../kit.ts";

const WHOLE = { traces: ["modules", "reads"] };

async function keysOf(p, traced) {
  const config = loadConfig(p);
  const [suite] = await suitesOf(config, {});
  const tracked = listProjectFiles(p.root);
  const inputs = new Inputs(config, readTree(p.root, tracked), {
    tracked,
    sources: suite.sources,
    signal: new AbortController().signal,
  });
  return [await inputs.keyOf(suite, traced), await inputs.keyOf(suite, undefined)];
}

Deno.test("a traced key follows what was used and what no trace can see, and an untraced one everything", async () => {
  using p = store({ "docs/a.md": "", "docs/read.md": "", "notes/a.md": "" });
  const seen = { modules: [p.path("src/cart.js")], files: ["docs/read.md", "/etc/passwd"], probes: ["docs/later.md"] };
  const traced = tracedBy([WHOLE, { ...WHOLE, ...seen, directories: ["notes"], variables: ["VET_READ"] }], p.root);
  const edits = [
    [() => {}, false, false],
    ...["src/stock.js", "tests/new.js", "docs/a.md"].map((path) => [() => p.write({ [path]: "1" }), false, true]),
    ...["src/cart.js", "docs/read.md", "docs/later.md", "notes/b.md", "tsconfig.json", "src/new.js"]
      .map((path) => [() => p.write({ [path]: "1" }), true, true]),
    [() => VARIABLES.VET_OTHER = "1", false, true],
    [() => VARIABLES.VET_READ = "1", true, true],
  ];
  for (const [index, [edit, ...expected]] of edits.entries()) {
    const before = await keysOf(p, traced);
    edit();
    assert.deepEqual((await keysOf(p, traced)).map((key, which) => key !== before[which]), expected, `edit ${index}`);
  }
});

Deno.test("a path that a test sought in vain is stored without its name, which may be a secret", async () => {
  using p = store();
  const sought = { probes: ["hunter2", "src/hunter2/a.js", "/usr/hunter2"], directories: ["tests/hunter2"] };
  const traced = tracedBy([{ ...WHOLE, ...sought }], p.root);
  assert.doesNotMatch(JSON.stringify(traced), /hunter2/);
  const [before] = await keysOf(p, traced);
  p.write({ "tests/hunter2/a.md": "" });
  assert.notEqual((await keysOf(p, traced))[0], before);
});

Deno.test("a listed folder outside the project is keyed by the names in it", async () => {
  using p = store();
  using outside = store();
  const traced = { paths: [], folders: [outside.root], variables: [] };
  const [before] = await keysOf(p, traced);
  assert.equal((await keysOf(p, traced))[0], before);
  outside.write({ "new.md": "" });
  assert.notEqual((await keysOf(p, traced))[0], before);
});

Deno.test("any doubt makes a test untraced", () => {
  for (const doubt of [{ traces: ["modules"] }, { processes: ["git"] }, { checksTypes: true }]) {
    assert.equal(tracedBy([WHOLE, { ...WHOLE, ...doubt }], "/p"), undefined);
  }
  assert.equal(tracedBy([], "/p"), undefined);
  assert.equal(tracedBy([{ ...WHOLE, copiesEnvironment: true }], "/p").variables, undefined);
});
