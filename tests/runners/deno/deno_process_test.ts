import assert from "node:assert/strict";
import { denoVersion, launchDeno, pathsOf } from "../../../src/runners/deno/deno_process.ts";
import { project } from "../../project.ts";

const jobIn = ({ root }) => ({ test: "a", folder: root, signal: new AbortController().signal });

Deno.test("the running Deno is started, and its profiles go to the job's folder", async () => {
  using made = project();
  const code = 'console.log(Deno.execPath(), Deno.env.get("DENO_COVERAGE_DIR"))';
  const { stdout } = await launchDeno(["eval", code], made.root, jobIn(made));
  assert.equal(stdout, `${Deno.execPath()} ${pathsOf(jobIn(made)).profiles}\n`);
});

Deno.test("a Deno that is not on PATH is an error that says where to get it", async () => {
  using made = project();
  await assert.rejects(launchDeno(["--version"], made.root, jobIn(made), { program: "absent-deno" }), {
    message: "Cannot find absent-deno on PATH",
    hint: /Install Deno/,
  });
});

Deno.test("another Deno is asked for its version", async () => {
  using made = project();
  Deno.symlinkSync(Deno.execPath(), made.path("deno"));
  const place = { ...jobIn(made), cwd: made.root };
  assert.deepEqual([await denoVersion(place), await denoVersion(place, made.path("deno"))], [
    Deno.version.deno,
    Deno.version.deno,
  ]);
});
