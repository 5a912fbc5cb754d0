import assert from "node:assert/strict";
import { inLaunchScope } from "../../../src/execution/launch_scope.ts";
import { build } from "../../../src/runners/cargo/build.ts";
import { readCompiler } from "../../../src/runners/cargo/llvm.ts";
import { contextOf } from "../results.ts";
import { crate } from "./shop.ts";

async function built(p, args = [], notices = []) {
  const context = { ...contextOf(p, { args }), notice: (message) => notices.push(message) };
  return await build(context, (await readCompiler(context)).host, []);
}

Deno.test("a build keeps the user's flags, runs no test, and leaves only the lock file in the project", async () => {
  const files = {
    "build.rs": "fn main() {}",
    "src/lib.rs": '#[cfg(not(mine))] compile_error!("lost the flags"); #[test] fn fails() { panic!() }',
  };
  using p = crate(files, '[build]\nrustflags = ["--cfg", "mine"]\n');
  const before = p.list();
  const notices = [];
  const [{ source, cwd, env, args, hasInlineTests }] = (await built(p, ["--", "--skip", "a b"], notices)).binaries;
  assert.deepEqual([source, cwd, env.CARGO_PKG_NAME], [p.path("src/lib.rs"), p.root, "small"]);
  assert.deepEqual([args, hasInlineTests], [["--skip", "a b"], true]);
  assert.deepEqual(p.list(), [...before, ".parity", "Cargo.lock"].sort());
  await assert.rejects(
    built(p, ["--no-run"], notices),
    /Cannot measure tests that cargo builds for another target, or does not run/,
  );
  assert.equal(notices.length, 1, "only the first build is announced");
});

Deno.test("a crate that does not compile is refused with the compiler's words", async () => {
  using p = crate({ "src/lib.rs": "fn a() { missing() }" });
  await assert.rejects(built(p), { message: /Cannot build the tests/, hint: /cannot find function `missing`/ });
});

Deno.test("the compiler and the wrapper that test.env names are the ones that build", async () => {
  using p = crate({
    "src/lib.rs": '#[cfg(not(mine))] compile_error!("lost the wrapper"); #[test] fn passes() {}',
    wrapper: '#!/bin/sh\nexec "$@" --cfg mine\n',
  });
  Deno.chmodSync(p.path("wrapper"), 0o755);
  const builtWith = (env) => inLaunchScope({ env }, () => built(p));
  assert.equal((await builtWith({ RUSTC_WORKSPACE_WRAPPER: p.path("wrapper") })).binaries.length, 1);
  await assert.rejects(builtWith({ RUSTC: p.path("missing") }), /Cannot find ".*missing"/);
});
