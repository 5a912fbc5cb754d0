import assert from "node:assert/strict";
import { UsageError } from "../../src/execution/usage_error.ts";
import { manifestPathOf, settingsOf } from "../../src/suite/settings.ts";
import { project } from "../project.ts";

Deno.test("options win over the config, and one that makes no sense is refused", () => {
  const test = {
    runner: "parity",
    cwd: "t",
    workers: 3,
    timeout: 7,
    permissions: { env: true },
    env: { A: "{project_root}" },
  };
  using p = project({ "parity.yaml": { test, run: { include: ["t/*.ts"] } }, "t/a.ts": "" });
  const { config, root } = p;
  assert.deepEqual(settingsOf({ config, seed: 0 }), {
    ...{
      root,
      cwd: p.path("t"),
      permissions: { env: true },
      timeoutSeconds: 7,
      sandbox: undefined,
      env: { A: root },
      workers: 3,
      seed: 0,
    },
    targets: new Map([["t/a.ts", undefined]]),
  });
  const { workers, seed, timeoutSeconds } = settingsOf({
    config,
    manifest: ":memory:",
    order: "fingerprint",
    timeout: 1,
  });
  assert.deepEqual([workers, seed, timeoutSeconds], [1, undefined, 1]);
  for (const bad of [{ workers: 0 }, { workers: 2, manifest: ":memory:" }, { timeout: 0 }, { order: "name" }]) {
    assert.throws(() => settingsOf({ config, ...bad }), UsageError);
  }
});

Deno.test("the default manifest lies in a folder that git ignores", () => {
  using p = project();
  assert.equal(manifestPathOf(p.root, undefined), p.path(".parity/run/manifest.db"));
  assert.equal(p.read(".parity/run/.gitignore"), "*\n");
  assert.deepEqual([":memory:", "/a.db"].map((path) => manifestPathOf(p.root, path)), [":memory:", "/a.db"]);
});
