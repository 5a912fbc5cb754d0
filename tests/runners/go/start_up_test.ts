import assert from "node:assert/strict";
import { startUpOf } from "../../../src/runners/go/start_up.ts";

Deno.test("calls before the tests and after them are told from harmless ones", async () => {
  const main = (body) => `func TestMain(m *testing.M) { ${body} }`;
  for (
    const [code, makesCalls, tearsDown] of [
      ["func Load() { read() }", false, false],
      ['var a, b = errors.New("x"), flag.Bool("update", false, "")\nfunc f() { var c = read() }', false, false],
      ["var (\n a = 1\n b = read()\n)", true, false],
      ["func init() { read() }", true, false],
      ["var (", true, false],
      [main("code := m.Run(); os.Exit(code)"), false, false],
      [main("open(); os.Exit(m.Run())"), true, false],
      [main("m.Run(); shut()"), true, true],
      [main("defer shut(); m.Run()"), true, true],
      [main("os.Exit(run(m))"), true, true],
    ]
  ) assert.deepEqual(await startUpOf(`package a\n${code}\n`), { makesCalls, tearsDown }, code);
});
