import assert from "node:assert/strict";
import { EvidenceBuilder } from "../../src/impact/evidence.ts";
import { entryInput } from "../../src/store/inputs.ts";
import { till } from "../till.ts";
import { variables } from "../variables.ts";

const FILES = {
  "tests/tax.test.js": 'import "../src/price.js"; process.env.NAMED; new Error().stack;',
  "tests/setup.js": 'import "../src/stock.js";',
  "run.sh": "",
  "plugin.js": 'import "./src/stock.js";',
};

async function evidenceOf(observation, shared = {}) {
  using p = till({ files: FILES });
  using project = p.open();
  const suite = { settings: project.config.test, sources: new Set(["src/price.js"]), tests: ["tests/tax.test.js"] };
  const builder = new EvidenceBuilder(project, suite);
  builder.share(shared);
  const evidence = await builder.of("tests/tax.test.js", new Map([["src/price.js", { covered: [1, 1] }]]), observation);
  assert.deepEqual(Object.values(evidence.edges).flat().filter((name) => !project.snapshot.states.has(name)), []);
  return evidence;
}

Deno.test("TIA-RUN-002 TIA-RUN-003 what a runner traced joins the static edges", async () => {
  const { edges, facts, entered, always } = await evidenceOf({
    traces: ["modules", "reads"],
    modules: ["plugin.js", "node_modules/x.js"],
    files: ["run.sh"],
    probes: ["plugin.js", "absent/secret"],
    directories: ["src"],
    variables: ["TOKEN", "SHLVL"],
    entered: { "src/price.js": [2] },
  }, { modules: ["config.js"], variables: ["TZ"] });
  assert.deepEqual(edges, {
    imported: ["tests/tax.test.js", "src/price.js"],
    downstream: ["src/stock.js"],
    types: [],
    named: [],
    implied: [],
    loaded: ["plugin.js", "src/price.js"],
    unmeasured: [],
    read: ["run.sh", entryInput(".", "absent"), "src/", "env://TOKEN"],
    shared: ["config.js", "env://TZ"],
  });
  assert.deepEqual([entered, always], [[["src/price.js", [2, 2]]], undefined]);
  assert.deepEqual(facts, ["checks-types", "inspects-source", "modules", "reads"]);
});

Deno.test("without traces, the variables that the code names count, and so does what looks like setup", async () => {
  const { edges } = await evidenceOf({});
  assert.deepEqual([edges.named, edges.implied], [["env://NAMED"], ["run.sh", "tests/setup.js", "src/stock.js"]]);
  using _ = variables({ NAMED_STACK: "1" });
  assert.ok(
    (await evidenceOf({ traces: ["reads"], copiesEnvironment: true })).edges.named.includes("env://NAMED_STACK"),
  );
});

Deno.test("a process or a connection, of the test or of its setup, makes it always run", async () => {
  assert.equal((await evidenceOf({ processes: ["git"] })).always, "starts what is not traced: git");
  assert.equal(
    (await evidenceOf({}, { connections: ["db"] })).always,
    "its global setup may reach a service over the network",
  );
});
