import assert from "node:assert/strict";
import { eventually, isRunning, pidsOfTree, PROCESS_TREE } from "../processes.ts";
import { fixture } from "../project.ts";
import { measuredShop, shop } from "../shop.ts";
import { serve, spawnServer } from "./client.ts";

const DECLARED = "task_create_and_run task_status task_list task_rerun report_get project_list project_create".split(
  " ",
);

Deno.test("the MCP server starts and lists the declared tools without error, in both eras of the protocol", async () => {
  using p = measuredShop();
  for (const pin of [undefined, "2026-07-28"]) {
    await using server = await serve(p, pin);
    const { tools } = await server.client.listTools();
    assert.deepEqual(tools.map(({ name }) => name).slice(4), DECLARED);
    assert.match(server.client.getInstructions(), /coverage_gaps[^]*vet_tests/);
    assert.equal((await server.call("coverage_gaps")).total, 1);
    await assert.rejects(server.call("constructor"), /There is no tool "constructor"/);
    assert.deepEqual([server.errors, server.warnings], [[], []]);
  }
});

Deno.test("a line that is no message is a warning, and the server goes on until its signal", async () => {
  using p = measuredShop({ config: { colour: true } });
  await using server = await serve(p);
  server.input.write('{"jsonrpc":"1.0"}\n');
  assert.match((await server.call("coverage_gaps")).warnings.join(), /colour/);
  assert.equal(server.warnings.length, 1);
  server.stop.abort();
  await server.ended;
});

Deno.test("a long call reports progress, and its cancellation ends its processes but not the server", async () => {
  using p = shop({ files: { "tests/CartTest.php.sh": PROCESS_TREE } });
  await using server = await serve(p);
  const [cancel, steps] = [new AbortController(), []];
  const options = { signal: cancel.signal, onprogress: (step) => steps.push(step) };
  const cancelled = assert.rejects(server.call("coverage_gaps", { refresh: true }, options));
  const pids = await pidsOfTree(p);
  await eventually(() => steps.length > 0, "progress is reported");
  cancel.abort();
  await cancelled;
  await eventually(() => !pids.some(isRunning), "the test's processes have ended");
  assert.equal((await server.call("affected_tests")).total, 2);
});

Deno.test("when the client leaves in the middle of a call, the server and the call's processes end", async () => {
  using p = shop({ files: { "tests/CartTest.php.sh": PROCESS_TREE } });
  await using server = await spawnServer(p);
  const abandoned = assert.rejects(server.call("coverage_gaps", { refresh: true }));
  const pids = await pidsOfTree(p);
  await server.client.close();
  await abandoned;
  await eventually(() => ![server.pid, ...pids].some(isRunning), "every process has ended");
  assert.ok(!p.list(".parity").includes("run.lock"));
});

const NOISY_PLUGIN = `console.log("noise 1");
process.stdout.write("noise 2");
Deno.stdout.writeSync(new TextEncoder().encode("noise 3"));
export default [];
`;

Deno.test("with no key, an agent finds a gap, writes a test and proves it, through a real process", async () => {
  using p = fixture("demo", { ".parity/plugins/noisy.js": NOISY_PLUGIN });
  p.write({ "parity.yaml": p.read("parity.yaml").replace("runner: deno", "$&\n  args: [--no-check]") });
  await using server = await spawnServer(p);
  const patient = { timeout: 600_000 };
  assert.match((await server.refusal("needs_refresh", "coverage_gaps")).next_step, /refresh=true/);
  const { gaps: [gap], total } = await server.call("coverage_gaps", { refresh: true }, patient);
  assert.deepEqual([total, gap.source, gap.owners], [1, "src/discount.ts", ["tests/discount_test.ts"]]);
  assert.match(gap.missed_lines, /^5-/);
  const { tests } = await server.call("who_covers", { path: gap.source, line: 7 });
  assert.deepEqual(tests, [{ test: "tests/checkout_test.ts", origins: ["runtime"] }]);

  const [owner] = gap.owners;
  const first = p.read(owner).replace("{ memberDiscount }", "{ couponDiscount, memberDiscount }");
  const vetWith = async (body) => {
    p.write({ [owner]: `${first}Deno.test("coupons", () => {\n${body}\n});\n` });
    return (await server.call("vet_tests", { tests: [owner], mutants: 3 }, patient)).tests[0];
  };
  const calls = '["HALF", "TENOFF", "X"].flatMap((code) => [couponDiscount(30, code), couponDiscount(4, code)])';
  const weak = await vetWith(`${calls};`);
  assert.ok(weak.survivors.some(({ source, line }) => source === gap.source && line > 5));
  const strong = await vetWith(`assert.deepEqual(${calls}, [15, 2, 10, 4, 0, 0]);`);
  assert.deepEqual([strong.verdict, strong.survivors], ["accept", undefined]);

  assert.deepEqual((await server.call("affected_tests", {}, patient)).tests.map(({ test }) => test), [owner]);
  assert.match((await server.refusal("needs_refresh", "coverage_gaps")).message, /stale.*discount_test/);
  const after = await server.call("coverage_gaps", { refresh: true }, patient);
  assert.deepEqual([after.refreshed, after.gaps], [{ ran: 1, skipped: 1 }, []]);

  assert.deepEqual(server.errors, []);
  assert.match(server.stderr(), /noise 1\nnoise 2noise 3/);
});
