import assert from "node:assert/strict";
import { scripted, trial } from "../trial.ts";

const envOf = async (...args) => ({ ...(await scripted(...args)).structure.test.env });

Deno.test("the variables that a script sets become test.env, and its arguments do not", async () => {
  assert.deepEqual(await envOf("cross-env TZ=UTC V=3.10 E= A='b: c' jest --define X=1"), {
    ...{ TZ: "UTC", V: "3.10", E: "", A: "b: c" },
  });
});

Deno.test("so do those that are exported, or set by a calling script, but not those of another command", async () => {
  const scripts = { test: "export A=1 && L=1 eslint . && B=2 C=2 npm run inner", inner: "C=3 jest" };
  assert.deepEqual(await envOf("", {}, { scripts }), { A: "1", B: "2", C: "3" });
});

Deno.test("the working folder is spelled from the project root, and a variable's own value is dropped", async () => {
  const test = 'NODE_OPTIONS="$NODE_OPTIONS --a" NODE_PATH=$PWD/x:${NODE_PATH}:y jest';
  const { structure } = await trial("p/a.js p/a.test.js", { "p/package.json": { scripts: { test } } });
  assert.deepEqual({ ...structure.test.env }, { NODE_OPTIONS: "--a", NODE_PATH: "{project_root}/p/x:y" });
});

Deno.test("what needs a shell, or is refused in test.env, is named", async () => {
  const { notes, structure } = await scripted("PATH=bin:$PATH URL=$CI_URL A=1 jest");
  assert.deepEqual({ ...structure.test.env }, { A: "1" });
  assert.ok(notes.includes('Did not carry over PATH, URL from package.json. Set the same for "parity test".'));
});
