import assert from "node:assert/strict";
import { join } from "node:path";
import { TRACER_HOOKS } from "../../../src/runners/javascript/tracer_hooks.ts";
import { REPOSITORY } from "../../project.ts";

Deno.test("every part of the tracer is embedded, under the path by which others require it", () => {
  const folder = join(REPOSITORY, "src/runners/javascript/tracer");
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".cjs"));
  const texts = names.map((name) => [`javascript/tracer/${name}`, Deno.readTextFileSync(join(folder, name))]);
  assert.deepEqual(TRACER_HOOKS, Object.fromEntries(texts));
});
