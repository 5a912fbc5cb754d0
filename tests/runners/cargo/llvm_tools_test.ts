import assert from "node:assert/strict";
import { build } from "../../../src/runners/cargo/build.ts";
import { describeCompiler, openExporter, readCompiler } from "../../../src/runners/cargo/llvm.ts";
import { contextOf } from "../results.ts";
import { crate, LLVM } from "./shop.ts";

Deno.test("tools of another LLVM than rustc's are refused with the fix", async () => {
  using p = crate({});
  const compiler = { ...await readCompiler(contextOf(p)), llvmMajor: "3" };
  for (const env of [{}, LLVM]) {
    const refusal = { message: /Cannot find llvm-profdata of LLVM 3/, hint: /rustup component add llvm-tools/ };
    await assert.rejects(openExporter(contextOf(p), compiler, env), refusal);
  }
});

Deno.test("without a profile every line is missed, and a binary without code has no lines", async () => {
  using p = crate({ "tests/empty.rs": "" });
  const context = { ...contextOf(p), notice() {} };
  const compiler = await readCompiler(context);
  const [library, empty] = (await build(context, compiler.host, [])).binaries;
  const exportLines = await openExporter(context, compiler, LLVM);
  const linesOf = ({ path }) => exportLines(Deno.makeTempDirSync({ dir: context.scratch }), [path]);
  const { executable, covered } = (await linesOf(library)).get("src/lib.rs");
  assert.deepEqual([executable, covered], [[1, 3], []]);
  assert.equal((await linesOf(empty)).size, 0);
});

Deno.test("the environment is the compiler's version", async () => {
  using p = crate({});
  assert.match((await describeCompiler(contextOf(p))).rustc, /^1\.\d+\.\d+/);
});
