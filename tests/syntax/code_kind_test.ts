import { equal } from "node:assert/strict";
import { executableIf, kindOfStatements, kindOfTree } from "../../src/syntax/code_kind.ts";

const kindOf = (statements) => kindOfStatements(statements, (statement) => statement);

Deno.test("The statement that does most decides, however deep it lies", () => {
  equal(kindOf(["blank", "blank"]), "blank");
  equal(kindOf(["declarations", "blank"]), "declarations");
  equal(kindOf([[]]), "declarations");
  let nested = ["executable"];
  for (let depth = 0; depth < 100_000; depth++) nested = [nested];
  equal(kindOf(["declarations", nested]), "executable");
});

Deno.test("A syntax error makes a file executable, whatever its statements", async () => {
  const classify = (node) => executableIf(node.type === "function_definition");
  equal(await kindOfTree("python", "import a", classify), "declarations");
  equal(await kindOfTree("python", "import (", classify), "executable");
});
