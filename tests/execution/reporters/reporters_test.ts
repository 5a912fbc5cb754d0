import assert from "node:assert/strict";
import { buildReporter } from "../../../src/execution/reporters/reporters.ts";
import { UsageError } from "../../../src/execution/usage_error.ts";
import { project } from "../../project.ts";
import { follow } from "./sample.ts";

Deno.test("names ignore case, may write to a file, and combine", async () => {
  using p = project({ "out/r.json": "an earlier report" });
  let text = "";
  follow(await buildReporter(["DOTS", "Silent", `json=${p.path("out/r.json")}`], { write: (more) => text += more }));
  assert.deepEqual([text.slice(0, 4), p.json("out/r.json").summary.total], [".FES", 4]);
});

Deno.test("a custom class is loaded from its file, and its faults are named as its own", async () => {
  using p = project({
    "r.ts": `export const seen = [];
      export class Mine { #seen = seen; onTestComplete({ result }) { this.#seen.push(result.status); } }
      export class Faulty { onRunStart() { throw new Error("oops"); } }`,
    "broken.ts": "let = =",
  });
  const build = (value) => buildReporter(p.path(value), {});
  follow(await build("r.ts:Mine"));
  assert.deepEqual((await import(p.path("r.ts"))).seen, ["pass", "fail", "error", "skip"]);
  await assert.rejects(build("r.ts:Faulty").then(follow), /Reporter ".*r.ts:Faulty" failed: oops/);
  await assert.rejects(build("broken.ts:Mine"), /broken.ts:Mine" failed/);
  for (const value of ["r.ts", "r.ts:seen", "gone.ts:Mine"]) await assert.rejects(build(value), UsageError);
});
