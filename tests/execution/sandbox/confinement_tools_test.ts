import assert from "node:assert/strict";
import { linesOf, machine, writableOf } from "./kit.ts";

Deno.test("an artifact comes out of any folder, and nothing beside it does", async () => {
  using m = machine({
    "project/.parity/tmp/keep": "",
    "project/.parity/plugins/rule.ts": "",
    "project/build/keep": "",
  });
  for (const name of [".parity/tmp/x.xml", ".parity/x.xml", "src/x.xml", "x.xml", "build/x.xml"]) {
    const run = await m.open({ output: m.path(`project/${name}`), permissions: { write: ["build"] } });
    const others = ["src/a.txt", ".parity/tmp/keep", ".parity/plugins/rule.ts", ".parity/plugins/new.ts"];
    const exit = await run(`${writableOf(name, "build/keep", ...others)}; echo >stray; echo >src/stray; cat src/a.txt`);
    assert.deepEqual([...linesOf(exit), m.read(`project/${name}`)], [name, "build/keep", "source", "changed\n"]);
  }
  assert.deepEqual([m.list("project"), m.list("project/src")], [[".parity", "build", "src", "x.xml"], [
    "a.txt",
    "x.xml",
  ]]);
});

Deno.test("a link that a test leaves never leads Parity, or a later launch, out of the sandbox", async () => {
  using m = machine();
  const secret = m.path("home/.ssh/id");
  for (const name of ["src/x.xml", "build/x.xml"]) {
    const run = await m.open({ output: m.path(`project/${name}`), permissions: { write: ["build"] } });
    assert.equal((await run(`ln -s ${secret} ${name} && ln -s ${secret} .parity/scratch/answer.json`)).code, 0);
  }
  assert.deepEqual(["src", "build", ".parity/scratch"].map((name) => m.list(`project/${name}`)), [["a.txt"], [], []]);

  const [wide, narrow] = [
    await m.open({ permissions: { write: ["build"] } }),
    await m.open({ permissions: { write: ["build/a"] } }),
  ];
  await wide(`rmdir build/a && ln -s ${m.path("home")} build/a`);
  await assert.rejects(narrow("true"), /build\/a is gone, or has become a link/);
});
