import assert from "node:assert/strict";
import { Folder } from "../../../src/setup/folder.ts";
import { argumentsOf, testCommands } from "../../../src/setup/javascript/scripts.ts";
import { project } from "../../project.ts";

Deno.test("scripts are followed into those that they call, once", async () => {
  using p = project({
    "package.json": {
      scripts: { test: "npm run a&&echo 'x; y'", a: 'c8 ./bin/_mocha "t/*.js" > log; npm test', b: "no" },
    },
    "deno.json": { tasks: { coverage: { command: "deno test" } } },
  });
  const commands = await testCommands(new Folder(p.root, "", assert.fail));
  assert.deepEqual(commands.map(({ words }) => words[0]), ["npm", "c8", "npm", "echo", "deno"]);
  assert.deepEqual(commands[3].words, ["echo", "x; y"]);
  assert.deepEqual([argumentsOf(commands[1], "mocha"), argumentsOf(commands[1], "jest")], [["t/*.js"], undefined]);
});
