import assert from "node:assert/strict";
import { describeInstalled } from "../../../src/runners/pytest/installed.ts";
import { project } from "../../project.ts";
import { contextOf } from "../results.ts";
import { small } from "./projects.ts";

const describe = (p) => describeInstalled(contextOf(p));
const PACKAGES = ".venv/lib/python3.12/site-packages";

Deno.test("an environment is known by its files: by versions, and not by its place", async () => {
  const files = { ".venv/bin/python": "", [`${PACKAGES}/six-1.0.dist-info/RECORD`]: "" };
  using virtual = project({ ...files, ".venv/pyvenv.cfg": "home = /a\nversion_info = 3.12.1\n" });
  using conda = project({ ...files, ".venv/conda-meta/python-3.12.1-h1_cpython.json": "" });
  const before = await describe(virtual);
  assert.equal(before.python, "3.12.1");
  assert.deepEqual(await describe(conda), before);
  Deno.renameSync(virtual.path(`${PACKAGES}/six-1.0.dist-info`), virtual.path(`${PACKAGES}/six-1.1.dist-info`));
  assert.notEqual((await describe(virtual)).packages, before.packages);
});

Deno.test("a Python whose files do not tell is asked, and one that cannot run says nothing", async () => {
  using p = small();
  const python = `${Deno.realPathSync(p.path(".venv"))}/bin/python`;
  const byFiles = await describe(p);
  Deno.removeSync(p.path(".venv"));
  p.write({ ".venv/bin/python": `#!/bin/sh\nexec "${python}" "$@"\n` });
  assert.deepEqual(await describe(p), {});
  Deno.chmodSync(p.path(".venv/bin/python"), 0o755);
  assert.deepEqual(await describe(p), byFiles);
});
