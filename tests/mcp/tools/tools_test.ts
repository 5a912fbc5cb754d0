import assert from "node:assert/strict";
import { TOOLS } from "../../../src/mcp/tools/tools.ts";
import { readText } from "../../../src/system/files.ts";
import { REPOSITORY } from "../../project.ts";

Deno.test("every tool and argument is described for a model, and named in the manual", () => {
  const manual = readText(`${REPOSITORY}/docs/mcp.md`);
  for (const { listing: { name, title, description, annotations, inputSchema } } of TOOLS) {
    assert.ok(title && description && "readOnlyHint" in annotations && manual.includes(`\`${name}\``), name);
    for (const [argument, schema] of Object.entries(inputSchema.properties)) {
      assert.ok(schema.description && manual.includes(`\`${argument}\``), `${name} ${argument}`);
    }
  }
});

Deno.test("no tool that runs the project's code, writes or calls a model passes for read-only", () => {
  const acting = TOOLS.filter(({ listing }) => !listing.annotations.readOnlyHint).map(({ listing }) => listing.name);
  assert.deepEqual(acting, [
    "coverage_gaps",
    "vet_tests",
    "affected_tests",
    "task_create_and_run",
    "task_rerun",
    "project_create",
  ]);
});
