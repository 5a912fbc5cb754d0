import assert from "node:assert/strict";
import { byWord, calleeAround, functionOf, isLogging, words } from "../../../src/syntax/mutation/dialect.ts";
import { readPlainTree } from "../../../src/syntax/plain_tree.ts";

Deno.test("lists of words become a table", () => {
  assert.deepEqual(byWord({ a: " x\n y ", b: "z" }), { x: "a", y: "a", z: "b" });
});

Deno.test("a default of Python's runs outside its function", async () => {
  const root = await readPlainTree("python", "a.py", "def f(a=1): return 2");
  const numbers = root.subtree().filter((node) => node.is("integer"));
  const owners = numbers.map((node) => functionOf(node, { deferred: words("function_definition.body") })?.type);
  assert.deepEqual(owners, [undefined, "function_definition"]);
});

Deno.test("a logger is told from what only sounds like one", () => {
  const loggers = ["log.Printf", "self._logger.warning", "$this->logger?->info", "Log::debug", "slog.InfoContext"];
  assert.deepEqual(
    [...loggers, "catalog.info", "log.Fatal", "Math.log", "log.append", undefined].filter(isLogging),
    loggers,
  );
});

Deno.test("an argument knows what is called with it", async () => {
  const root = await readPlainTree("python", "a.py", "a.b(1)\nx = 2");
  assert.deepEqual(root.subtree().filter((node) => node.is("integer")).map(calleeAround), ["a.b", ""]);
});
