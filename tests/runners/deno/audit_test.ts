import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { auditEntries } from "../../../src/runners/deno/audit.ts";
import { project } from "../../project.ts";

// observing_test.ts has these lines written by Deno itself.
const logOf = (...accesses) =>
  [["env", "PARITY started "], ...accesses].map(([permission, value]) => `${JSON.stringify({ permission, value })}\n`)
    .join("");
const SCENE = { cwd: "/app", modules: new Set(), mayChangeFolder: false, mayRun: true };

Deno.test("a log that another Deno has emptied or written over proves nothing", () => {
  for (const log of ["", `\0\0${logOf()}`]) {
    assert.deepEqual(auditEntries(log, SCENE), [["process", "deno"], ["blindSpot", ""]]);
  }
});

Deno.test("a server of the test's own is no connection, and a walk over the environment names nothing", () => {
  const targets = [
    "0.0.0.0:0",
    "http://localhost:81/?key=secret",
    "127.0.0.1:82",
    "shop.example:81",
    "unix:/a.sock",
    "::",
  ];
  const log = logOf(
    ["env", "PARITY serves 81"],
    ["env", "PARITY process git"],
    ["env", "PARITY functionText "],
    ["env", null],
    ...Array(20).fill(["env", "PATH"]),
    ["env", "SHOP_UNSET"],
    ...targets.map((target) => ["net", target]),
    ["ffi", "a.so"],
  );
  assert.deepEqual(auditEntries(log, SCENE).map((entry) => entry.join(" ").trim()), [
    ...["environment", "variable SHOP_UNSET", "functionText", "process git"],
    ...["127.0.0.1", "shop.example", "/a.sock", "an unknown host"].map((host) => `connection ${host}`),
    ...["blindSpot a.so", "file /app/a.so"],
  ]);
});

Deno.test("a relative path counts for each folder that the test may be in, and a script that never ran is a thread", () => {
  using tree = project({ "sub/ran.ts": "", "sub/worker.ts": "" });
  const urls = ["ran", "worker"].map((name) => pathToFileURL(tree.path(`sub/${name}.ts`)).href);
  const scene = { ...SCENE, cwd: tree.root, modules: new Set([tree.path("sub/ran.ts")]), mayChangeFolder: true };
  assert.deepEqual(auditEntries(logOf(...["sub", "a", ...urls].map((path) => ["read", path])), scene), [
    ["directory", tree.path("sub")],
    ...["a", "sub/a", "sub/worker.ts"].map((path) => ["file", tree.path(path)]),
    ["process", "worker thread"],
  ]);
});

Deno.test("a log that a test has put nonsense in is a blind spot", () => {
  for (const log of ["null\n", '{"permission":"env","value":"PARITY started %"}\n']) {
    assert.deepEqual(auditEntries(log, SCENE), [["process", "deno"], ["blindSpot", ""]]);
  }
});
