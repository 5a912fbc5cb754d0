import assert from "node:assert/strict";
import { nodeFlags } from "../../../src/runners/jest/node_flags.ts";
import { project } from "../../project.ts";

const FLAG = "--experimental-vm-modules";

Deno.test("native ES modules are on if the first test script that runs Jest turns them on", () => {
  using tree = project();
  assert.deepEqual(nodeFlags(tree.root), []);
  const flagsWith = (scripts) => (tree.write({ "package.json": { scripts } }), nodeFlags(tree.root));
  assert.deepEqual(flagsWith({ test: `NODE_OPTIONS=${FLAG} jest` }), [FLAG]);
  assert.deepEqual(flagsWith({ test: "npm run test:unit", "test:unit": `node ${FLAG} node_modules/.bin/jest` }), [
    FLAG,
  ]);
  assert.deepEqual(flagsWith({ "test:esm": `NODE_OPTIONS=${FLAG} jest`, test: "jest" }), []);
  assert.deepEqual(flagsWith({ bench: `NODE_OPTIONS=${FLAG} jest` }), []);
});
