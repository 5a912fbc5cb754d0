import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { project } from "../project.ts";
import { measuredShop } from "../shop.ts";

Deno.test("a bad command line exits 2, and does nothing", async () => {
  using p = measuredShop();
  const lines = [
    "",
    "chekc",
    "check --format=jsno",
    "check extra",
    "test --timeout=0",
    "test --workers=0",
    "check --since=a --update-baseline",
  ];
  for (const line of lines) {
    const { code, stdout, stderr } = await parity(p, ...line.split(" ").filter(Boolean));
    assert.deepEqual([code, stdout, stderr !== ""], [2, "", true], line);
  }
  assert.deepEqual(p.ran(), []);
});

Deno.test("the common options are accepted before and after every command", async () => {
  using p = measuredShop();
  const common = ["--ansi", "--no-ansi", "--no-interaction", "-vvv", "--quiet"];
  for (
    const command of [["init"], ["check"], ["export"], ["test", "--workers=cpus", "--timeout", "60"], [
      "test",
      "-w",
      "2",
    ]]
  ) {
    for (const args of [[...common, ...command], [...command, ...common]]) {
      const { code, stdout, stderr } = await parity(p, ...args);
      assert.deepEqual([code, stdout, stderr], [0, "", ""], args.join(" "));
    }
    assert.match((await parity(p, ...command, "--version")).stdout, /^\d+\.\d+\.\d+\n$/);
    assert.match(
      (await parity(p, ...command, "--help")).stdout,
      new RegExp(`^Usage: parity ${command[0]}[^]*--config`),
    );
  }
});

Deno.test("an error exits 1 on stderr, with a stack trace only under --verbose", async () => {
  using p = project({ "parity.yaml": "structure: [app]" });
  const { code, stdout, stderr } = await parity(p, "check", "--format=json");
  assert.deepEqual([code, stdout, stderr], [1, "", 'Invalid parity.yaml: structure[0] must be a mapping, not "app"\n']);
  assert.match((await parity(p, "check", "--verbose")).stderr, /\n +at /);
});
