import assert from "node:assert/strict";
import { join } from "node:path";
import { SHARED_HOOKS } from "../../../src/runners/javascript/shared_hooks.ts";
import { TRACER_HOOKS } from "../../../src/runners/javascript/tracer_hooks.ts";
import { REPOSITORY } from "../../project.ts";

Deno.test("every shared hook is embedded, under the path by which others import it", () => {
  const runners = join(REPOSITORY, "src/runners");
  const paths = [...Deno.readDirSync(join(runners, "javascript/hooks"))].map(({ name }) => `javascript/hooks/${name}`);
  const hooks = paths.filter((path) => path.endsWith(".mjs"));
  const texts = hooks.map((path) => [path, Deno.readTextFileSync(join(runners, path))]);
  assert.deepEqual(SHARED_HOOKS, { ...Object.fromEntries(texts), ...TRACER_HOOKS });
});
