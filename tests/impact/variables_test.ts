import assert from "node:assert/strict";
import { isVolatile, MentionedVariables } from "../../src/impact/variables.ts";
import { project } from "../project.ts";
import { variables } from "../variables.ts";

Deno.test("code mentions a variable if it holds each of its words, in any case and any of its files", () => {
  using p = project({ "a.py": 'prefix = "ZQ_"', "b.js": "settings.cacheSize" });
  using _ = variables({ ZQ_CACHE_SIZE: "1", ZQ_OTHER: "1" });
  const mentioned = new MentionedVariables(p.root);
  assert.deepEqual([mentioned.in(["a.py", "b.js", "gone.js"]), mentioned.in(["b.js"])], [["ZQ_CACHE_SIZE"], []]);
  assert.deepEqual(["SHLVL", "PARITY_WORKER_ID", "TZ"].map(isVolatile), [true, true, false]);
});
