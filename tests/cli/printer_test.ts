import assert from "node:assert/strict";
import { Printer } from "../../src/cli/printer.ts";
import { fakeTerminal } from "../cli.ts";

Deno.test("colour follows the terminal, NO_COLOR, FORCE_COLOR and the flags", () => {
  const isColoured = (terminal, ansi) => new Printer(fakeTerminal(terminal), { ansi }).paint("good", "Y") !== "Y";
  for (const setup of [[{ columns: 80 }], [{ env: { FORCE_COLOR: "1" } }], [{}, true]]) assert.ok(isColoured(...setup));
  const plain = [[{}], [{ columns: 80, env: { NO_COLOR: "1" } }], [{ columns: 80, env: { FORCE_COLOR: "0" } }], [{
    columns: 80,
  }, false]];
  for (const setup of plain) assert.ok(!isColoured(...setup));
});

Deno.test("PARITY_FORCE_COLOR forces colour with 1, true or yes in any case, whatever the other variables say", () => {
  const isColoured = (env) => new Printer(fakeTerminal({ env }), {}).paint("good", "Y") !== "Y";
  for (const value of ["1", "True", "YES"]) {
    assert.ok(isColoured({ PARITY_FORCE_COLOR: value, FORCE_COLOR: "0", NO_COLOR: "1" }));
    assert.ok(isColoured({ FORCE_COLOR: value }));
  }
  for (const value of ["", "0", "False", "no"]) {
    assert.ok(!isColoured({ PARITY_FORCE_COLOR: value, FORCE_COLOR: value }));
  }
});

Deno.test("the width is the terminal's, else COLUMNS, and CI is never live", () => {
  const printers = [{ columns: 80 }, { columns: 80, env: { CI: "true" } }, { env: { COLUMNS: "60" } }, {}]
    .map((terminal) => new Printer(fakeTerminal(terminal), {}));
  assert.deepEqual(printers.map(({ width, isLive }) => [width, isLive]), [[80, true], [80, false], [60, false], [
    Infinity,
    false,
  ]]);
});

Deno.test("--quiet leaves errors only", () => {
  const terminal = fakeTerminal();
  const printer = new Printer(terminal, { quiet: true });
  printer.result("result");
  printer.warn("warning");
  printer.error("error", "detail");
  assert.deepEqual([terminal.stdout.text, terminal.stderr.text], ["", "error\ndetail\n"]);
});

Deno.test("a message goes above the status line, which never wraps", () => {
  const terminal = fakeTerminal({ columns: 6 });
  const printer = new Printer(terminal, { ansi: false });
  printer.status("abcdefgh");
  printer.warn("a\nb");
  assert.equal(terminal.stderr.text, "\r\x1b[2Kab…gh\r\x1b[2Ka\\u000ab\nab…gh");
});
