import assert from "node:assert/strict";
import { resultOfBroken, resultOfStray, runCaseOn } from "../../src/suite/case_results.ts";
import { loaded, suite } from "./suites.ts";

Deno.test("a case gets the config's permissions or fewer, and a problem names its source line", async () => {
  const source = `const read = () => Deno.readTextFileSync("data/a");
    test("granted", read);
    test("denied", () => Deno.readTextFileSync("parity.yaml"));
    test("greedy", { permissions: { read: true } }, read);
    test("narrow", { permissions: {} }, read);
    test("exits", { permissions: {} }, () => Deno.exit(0));`;
  using p = suite({ "a.ts": source, "data/a": "" }, { permissions: { read: ["data"] } });
  await using found = await loaded(p, ["a.ts"]);
  const errors = [];
  for (const each of found.cases) errors.push((await runCaseOn({ ...found, worker: 1 }, each, p.place)).error);
  assert.deepEqual(errors.map((error) => error?.name), [
    undefined,
    "NotCapable",
    "PermissionError",
    "NotCapable",
    "WorkerError",
  ]);
  assert.match(errors[1].message, /"parity.yaml"\nTests get only what test.permissions/);
  assert.equal(errors[1].source, 'test("denied", () => Deno.readTextFileSync("parity.yaml"));');

  const error = { name: "Error", message: "m" };
  const stray = resultOfStray(p.root, { origin: { file: "a.ts", test: found.cases[0].test }, error });
  assert.deepEqual([stray.test.description, stray.test.line], ['uncaught error after "granted" had ended', 2]);
  assert.equal(
    resultOfBroken(p.root, { file: "gone.ts", error, output: "" }).test.description,
    "gone.ts failed to load",
  );
});
