// Takes an installation through every command, each to a result that needs its code and its assets.
import assert from "node:assert/strict";
import { join } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { serving } from "./processes.ts";
import { generateTest } from "./tour_generate.ts";
import { checkPhp } from "./tour_php.ts";
import { type Installation, Visitor } from "./visitor.ts";

interface Tests {
  readonly tests: readonly { readonly test: string; readonly verdict?: string }[];
}

const CHECKOUT = "tests/checkout_test.ts";
const namesOf = ({ tests }: Tests): string[] => tests.map(({ test }) => test).sort();

/** By command, in an order in which each finds what the earlier ones left. */
const STOPS: Readonly<Record<string, (visitor: Visitor) => Promise<void>>> = {
  async help(visitor) {
    assert.match(await visitor.parity("help", "test"), /--affected/);
    assert.equal((await visitor.parity("--version")).trim(), manifest.version);
  },
  async completions(visitor) {
    for (const shell of ["bash", "zsh", "fish", "powershell"]) {
      assert.match(await visitor.parity("completions", shell), /update-baseline/);
    }
  },
  async schema(visitor) {
    assert.ok("structure" in JSON.parse(await visitor.parity("schema")).properties);
  },
  async init(visitor) {
    visitor.copy("demo");
    Deno.removeSync(join(visitor.folder, "parity.yaml"));
    await visitor.parity("init");
    assert.match(visitor.read("parity.yaml"), /runner: deno/);
    visitor.copy("demo");
  },
  async test(visitor) {
    assert.match(await visitor.parity("test"), /discount_test\.ts .* 25% [^]*2 sources: 2 passed/);
  },
  async check(visitor) {
    assert.match(await visitor.parity("check"), /2 sources: 2 passed/);
    await checkPhp(visitor.beside("php"));
  },
  async export(visitor) {
    assert.match(await visitor.parity("export"), /^SF:src\/discount\.ts$[^]*^DA:7,1$/m);
  },
  async who(visitor) {
    assert.deepEqual(namesOf(await visitor.json("who", "src/discount.ts:7")), [CHECKOUT]);
  },
  async affected(visitor) {
    visitor.write("src/discount.ts", visitor.read("src/discount.ts").replace("total * 0.05", "total / 20"));
    assert.match(await visitor.parity("affected"), /^tests\/discount_test\.ts\n.*memberDiscount[^]*1 of 2 tests/);
  },
  async merge(visitor) {
    for (const shard of [1, 2]) await visitor.parity("test", `--shard=${shard}/2`, `--output=.parity/shard-${shard}`);
    assert.match(await visitor.parity("merge", ".parity/shard-1", ".parity/shard-2"), /2 sources: 2 passed/);
  },
  async ingest(visitor) {
    const failed = `<testcase name="due" file="${CHECKOUT}"><failure/></testcase>`;
    visitor.write(".parity/junit.xml", `<testsuite>${failed}</testsuite>`);
    const answer = await visitor.json<{ duplicate: boolean }>("ingest", ".parity/junit.xml", "--run-id=tour");
    assert.equal(answer.duplicate, false);
  },
  async history(visitor) {
    const { tests } = await visitor.json<{ tests: { test: string; failures: number }[] }>("history");
    assert.deepEqual(namesOf({ tests: tests.filter(({ failures }) => failures === 1) }), [CHECKOUT]);
  },
  async report(visitor) {
    await visitor.parity("report");
    assertPage(visitor.read(".parity/report.html"));
  },
  async serve(visitor) {
    await serving(visitor.commandOf("serve"), visitor.call, async (url) => assertPage(await (await fetch(url)).text()));
  },
  async vet(visitor) {
    const { tests } = await visitor.json<Tests>("vet", CHECKOUT, "--mutants=1", "--no-delta");
    assert.deepEqual(tests.map(({ verdict }) => verdict), ["accept"]);
  },
  async mcp(visitor) {
    const params = { name: "coverage_gaps", arguments: {} };
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`;
    await serving(visitor.commandOf("mcp"), { ...visitor.call, input }, (answer) => {
      assert.match(JSON.parse(answer).result.content[0].text, /"missed_lines":"5-13"/);
    });
  },
  generate: generateTest,
  async run(earlier) {
    const visitor = earlier.beside("cases");
    const { library } = visitor.installation;
    const imports = library ? `import { test } from "${library}";\n` : "";
    visitor.write("parity/sum_test.ts", `${imports}test("adds", (): void => { if (1 + 1 !== 2) throw Error(); });\n`);
    visitor.write(
      "mine.ts",
      `export class Mine { onRunStart({ total }: { total: number }) { console.log({ total }); } }`,
    );
    const output = await visitor.parity("run", "--reporter=./mine.ts:Mine", "--reporter=json=run.json");
    assert.match(output, /total: 1/);
    assert.equal(JSON.parse(visitor.read("run.json")).summary.passed, 1);
  },
};

/** `onDone` hears of each command that has passed. */
export async function tour(
  installation: Installation,
  scratch: string,
  onDone?: (name: string) => void,
): Promise<void> {
  // Such a name has to survive every command line and URL that is made from it.
  const visitor = new Visitor(installation, join(scratch, "the café"));
  const listed = (await visitor.parity("--help")).split("\nCommands:\n")[1]!.split("\n\n")[0]!.match(
    /(?<=^ {2})\S+/gm,
  )!;
  assert.deepEqual(listed.sort(), Object.keys(STOPS).sort(), "Give each command a stop in scripts/shipping/tour.ts");
  for (const [name, stop] of Object.entries(STOPS)) {
    await stop(visitor);
    onDone?.(name);
  }
}

function assertPage(html: string): void {
  for (const part of [/^<!doctype html>/i, /<style[^]{5000}/, /treemaps\.mjs/]) assert.match(html, part);
}
