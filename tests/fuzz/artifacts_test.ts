// What other tools write for Parity.
import { readArtifact } from "../../src/coverage/artifact.ts";
import { ingest } from "../../src/impact/ingest.ts";
import { fixture } from "../project.ts";
import { till } from "../till.ts";
import { fuzz, samplesIn } from "./kit.ts";

Deno.test("a damaged coverage artifact of any format is read, or refused by name", async () => {
  using p = fixture("cases");
  const samples = [
    ...samplesIn("fixtures/cases", /^formats\/(?!refuse).*\/(?!expected)[^/]*\.(xml|info|out|json)$/),
    ...samplesIn("fixtures/cases", /parity-coverage\.json$/),
  ];
  await fuzz(samples, 400, async (text, name) => {
    const root = p.path(name.split("/").slice(0, 2).join("/"));
    const original = p.read(name);
    p.write({ [name]: text.replaceAll("{ROOT}", root) });
    await readArtifact(p.path(name.replace(/\/xml\/.*/, "/xml")), { root }).finally(() =>
      p.write({ [name]: original })
    );
  }, /coverage artifact \S/i);
});

Deno.test("a damaged payload or JUnit report is ingested, or refused by name", async () => {
  using p = till();
  const result = {
    ...{ test: "tests/tax.test.js", status: "pass", durationMs: 12 },
    coverage: [{ path: p.path("src/price.js"), coveredLines: [1, 2] }],
    inputs: [{ kind: "file", name: "data/a.json" }, { kind: "env", name: "TZ" }],
  };
  const payload = JSON.stringify({ version: 1, environment: { os: "linux" }, revision: "4f2a", results: [result] });
  let runs = 0;
  const read = (text) => {
    p.write({ "log/given": text });
    return ingest({ config: p.config, source: p.path("log/given"), runId: `run-${runs++}` });
  };
  await fuzz([["payload", payload]], 80, read, /log\/given/);
  await fuzz(samplesIn("fixtures/cases/junit", /\.xml$/), 60, read, /log\/given/);
});
