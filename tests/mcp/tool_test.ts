import assert from "node:assert/strict";
import { z } from "../../src/mcp/sdk.ts";
import { defineTool, PATH } from "../../src/mcp/tool.ts";

const echo = defineTool({ name: "echo", input: { path: PATH, n: z.int().default(3) }, run: (input) => input });

Deno.test("a tool lists its schema, fills in defaults, and takes null for an argument that is left out", () => {
  assert.deepEqual([echo.listing.inputSchema.required, echo.listing.inputSchema.additionalProperties], [
    ["path"],
    false,
  ]);
  assert.deepEqual(echo.run({ path: "a", n: null }), { path: "a", n: 3 });
});

Deno.test("bad and misspelt arguments are refused together, with the names that there are", () => {
  assert.throws(() => echo.run({ path: "a\0", n: "1", pth: "a" }), ({ failure }) => {
    assert.equal(failure.code, "invalid_arguments");
    assert.match(failure.message, /^path: A path cannot hold NUL; n: .*number.*; .*"pth"/);
    return failure.next_step.endsWith("path, n.");
  });
});
