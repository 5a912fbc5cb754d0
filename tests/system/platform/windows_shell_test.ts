// That these lines really arrive as meant is tested under Wine, in tests/end_to_end/windows_tools_test.ts.
import assert from "node:assert/strict";
import {
  cmdAppend,
  cmdCommand,
  cmdQuote,
  commandLine,
  programNames,
} from "../../../src/system/platform/windows_shell.ts";

const SHELL = "C:\\Windows\\System32\\cmd.exe";
const lineOf = (path, ...args) => commandLine(path, args, SHELL).line;

Deno.test("a program's words are quoted as the C runtime splits them", () => {
  assert.equal(
    lineOf("C:\\a b\\x.exe", "plain&%", "", "a b", 'say "x"', 'a\\"', "C:\\a b\\", "C:\\a\\"),
    String.raw`"C:\a b\x.exe" plain&% "" "a b" "say \"x\"" "a\\\"" "C:\a b\\" C:\a` + "\\",
  );
});

Deno.test("text for cmd.exe stays within quotes, and names no variable", () => {
  assert.deepEqual(["a&b^!", 'a"&b', "%PATH%", "C:\\a\\"].map(cmdQuote), [
    ...['"a&b^!"', '"a""&b"', '"%PARITY_PERCENT%PATH%PARITY_PERCENT%"', '"C:\\a\\\\"'],
  ]);
});

Deno.test("text stays within quotes after an open quote, a closed one or a backslash", () => {
  const lines = ["x ", 'x "--out=', 'x "a" ^"', 'x "a"', 'x "a"\\', "x out\\"];
  assert.deepEqual(lines.map((line) => cmdAppend(line, "b&c")), [
    ...['x "b&c"', 'x "--out=b&c', 'x "a" ^""b&c"', 'x "ab&c"', 'x "a\\b&c"', 'x out"\\b&c"'],
  ]);
});

Deno.test("a command line reaches cmd.exe as written, but for the slashes in its programs", () => {
  const [, ...args] = cmdCommand('vendor/bin/unit a/b "x & c/d" && ./bin/report /v\n');
  assert.equal(
    lineOf(SHELL, ...args),
    String.raw`"${SHELL}" /d /v:off /s /c "vendor\bin\unit a/b "x & c/d" && .\bin\report /v"`,
  );
});

Deno.test("a batch file is started by cmd.exe, with each word as text", () => {
  assert.deepEqual(commandLine("C:\\n.CMD", ["a&b"], SHELL), {
    program: SHELL,
    line: `"${SHELL}" /d /v:off /s /c ""C:\\n.CMD" "a&b""`,
  });
});

Deno.test("what Windows would cut short is refused", () => {
  assert.throws(() => cmdCommand("one\r\ntwo"), { message: /several lines on Windows: one/, hint: /&&/ });
  assert.throws(() => lineOf("x.cmd", "a\nb"), /several lines/);
  assert.throws(() => lineOf("x.cmd", "a".repeat(9000)), /the limit is 8191/);
  assert.throws(() => lineOf("x.exe", "a".repeat(33_000)), /the limit is 32766/);
  assert.throws(() => lineOf("x.exe", "a\0b"), /NUL/);
});

Deno.test("a name gets each extension of PATHEXT that can be started", () => {
  assert.deepEqual(programNames("npm", ".EXE;.JS;.CMD"), ["npm.exe", "npm.cmd"]);
  assert.deepEqual([programNames("go.EXE"), programNames("python3.12").length], [["go.EXE"], 4]);
});
