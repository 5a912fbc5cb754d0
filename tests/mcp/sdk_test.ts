import assert from "node:assert/strict";
import { McpServer, z } from "../../src/mcp/sdk.ts";

Deno.test("the SDK that is loaded on demand takes schemas of the zod beside it", () => {
  const server = new McpServer({ name: "test", version: "1" });
  server.registerTool("a", { inputSchema: z.object({ n: z.int() }) }, () => ({ content: [] }));
  assert.deepEqual(server.toolInputSchemaJson("a").required, ["n"]);
});
