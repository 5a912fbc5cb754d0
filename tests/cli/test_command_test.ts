import assert from "node:assert/strict";
import { main } from "../../src/cli/main.ts";
import { fakeTerminal, heldSignals, parity } from "../cli.ts";
import { eventually } from "../processes.ts";
import { shop } from "../shop.ts";
import { till } from "../till.ts";

const CART = "tests/CartTest.php";

Deno.test("S011-FR-001 S011-FR-008.d parity test records, checks, and exits as the check does", async () => {
  for (const [min, expected] of [[50, 0], [51, 1]]) {
    using p = shop({
      files: { [`${CART}.sh`]: "echo chatter" },
      structure: { rules: [{ "matched-coverage": { min } }] },
    });
    const [test, check] = [await parity(p, "test"), await parity(p, "check")];
    assert.deepEqual([test.code, check.code, test.stdout], [expected, expected, check.stdout]);
    assert.ok(!test.stderr.includes("chatter"));
  }
});

Deno.test("S011-FR-008.c S011-FR-015 S011-FR-015.a the options reach the check, and the set has attribution", async () => {
  using p = shop();
  for (const command of ["test", "check"]) {
    const [{ rules, tests }] = (await parity(p, command, "--format=json", "--show-tests")).json().structures[0].files;
    assert.deepEqual([rules["matched-coverage"].value, rules["coverage-attribution"].value], ["50%", "2|1"]);
    assert.deepEqual(tests, ["Tests\\CartTest", "Tests\\StockTest"]);
  }
  await parity(p, "test", "--update-baseline");
  assert.deepEqual(p.json("parity-baseline.json").sources, {});
});

Deno.test("S011-FR-009 S011-FR-009.a --no-check stops at the reports, and names their directory", async () => {
  using p = shop({ config: { min_coverage_global: 100 } });
  const { code, stdout } = await parity(p, "test", "--no-check", "--output", "out/set");
  assert.deepEqual([code, stdout], [0, "Wrote parity per-test coverage reports to out/set\n"]);
  const { reports, tests } = (await parity(p, "test", "--no-check", "--format=json", CART)).json();
  assert.deepEqual([reports, tests.map(({ test, outcome }) => [test, outcome])], [".parity/per-test", [[
    CART,
    "pass",
  ]]]);
});

Deno.test("S011-FR-012 a blank or missing key exits 1 and is named", async () => {
  for (const [key, value] of [["command", " "], ["coverage", undefined]]) {
    using p = shop({ test: { [key]: value } });
    const { code, stderr } = await parity(p, "test");
    assert.deepEqual([code, stderr.split("\n")[0], p.ran()], [1, `Missing test.${key} in parity.yaml.`, []]);
  }
});

Deno.test("S011-FR-013.a S011-FR-013.b S011-FR-013.c a failed test is named, with its stderr and stdout", async () => {
  using p = shop({ files: { [`${CART}.sh`]: "echo out; echo err >&2; exit 1" } });
  const { code, stdout, stderr } = await parity(p, "test");
  assert.deepEqual([code, stdout], [1, ""]);
  assert.ok(stderr.includes(`Failed running test [${CART}]\nerr\nout\n`), stderr);
  assert.equal((await parity(p, "test", "--format=json")).json().passed, false);
  assert.match((await parity(p, "test", "--format=github")).stdout, /^::error file=tests\/CartTest\.php,/);
});

Deno.test("S011-FR-004.e S011-FR-013.e a timeout names the test and the limit, which --timeout overrides", async () => {
  using p = shop({ files: { [`${CART}.sh`]: "sleep 600" }, test: { timeout: 0.2 } });
  for (const [flags, seconds] of [[[], 0.2], [["--timeout=0.1"], 0.1]]) {
    const { code, stderr } = await parity(p, "test", ...flags);
    assert.equal(code, 1);
    assert.ok(stderr.includes(`Timed out running test [${CART}] after ${seconds} seconds.\n`), stderr);
  }
});

Deno.test("--watch reports each run and each broken config, until it is interrupted", async () => {
  using p = till();
  using signals = heldSignals();
  const terminal = fakeTerminal();
  const ended = main(["test", "--watch", "--no-check", "-r", "dots", `--config=${p.config}`], terminal);
  const rounds = (count) =>
    eventually(() => terminal.stderr.text.split("Watching").length > count, `round ${count} has ended`);
  await rounds(1);
  p.write({ "parity.yaml": "test: [" });
  await rounds(2);
  signals.send("SIGINT");
  assert.equal(await ended, 130);
  assert.match(terminal.stdout.text, /^\.\.\.\n/);
  assert.match(terminal.stderr.text, /Invalid YAML[^]*Interrupted/);
});
