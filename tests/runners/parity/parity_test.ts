import assert from "node:assert/strict";
import { assertSameAsProcessPerFile, record } from "../oracle.ts";
import { projectWith } from "../projects.ts";
import { observe } from "../sightings.ts";

const SIGN = "export function sign(n: number): number {\n  if (n < 0) {\n    return -1;\n  }\n  return 1;\n}\n";
const test = (n, options) =>
  `import { sign } from "../src/sign.ts";
test("sign", ${options}, async () => {
  Deno.mkdirSync("held");
  await new Promise((resolve) => setTimeout(resolve, 20));
  Deno.removeSync("held");
  sign(${n});
});`;

Deno.test("each file gets the lines of its own run, and files that name resources take turns", async () => {
  using p = projectWith({ runner: "parity", workers: 2, permissions: { write: true } }, {
    "src/sign.ts": SIGN,
    "test/sign.test.ts": test(1, "{ resources: { folder: 1 } }"),
    "parity/negative_test.ts": test(-1, '{ resources: { folder: 1 }, permissions: { write: ["held"] } }'),
  });
  const { recorded } = await assertSameAsProcessPerFile(p);
  const hasLine3 = Object.entries(recorded).map(([test, files]) => [test, files["src/sign.ts"].includes(3)]);
  assert.deepEqual(Object.fromEntries(hasLine3), { "parity/negative_test.ts": true, "test/sign.test.ts": false });
});

Deno.test("the failure that stops a run is still observed", async () => {
  using p = projectWith({ runner: "parity", workers: 1 }, {
    "src/sign.ts": SIGN,
    "test/sign.test.ts": 'import { sign } from "../src/sign.ts";\ntest("fails", () => sign(1).a.b);',
  });
  const { passed, seen } = await observe(p, { keepGoing: false });
  assert.deepEqual([passed, seen["test/sign.test.ts"].modules], [false, ["src/sign.ts", "test/sign.test.ts"]]);
});

Deno.test("test.args is refused", async () => {
  using p = projectWith({ runner: "parity", args: ["-A"] }, { "src/sign.ts": SIGN });
  await assert.rejects(record(p), /takes no test.args/);
});

Deno.test("a file's observation holds what its cases did in any process, and nothing of the worker's own", async () => {
  using p = projectWith({ runner: "parity", workers: 1, permissions: { read: true, env: true } }, {
    "src/sign.ts": SIGN,
    "data.txt": "",
    "test/sign.test.ts": `import { sign } from "../src/sign.ts";
      test("reads", () => sign(Deno.readTextFileSync("data.txt").length));
      test("asks", { permissions: { env: ["SHOP"] } }, () => Deno.env.get("SHOP"));`,
  });
  const { passed, seen: { "test/sign.test.ts": seen } } = await observe(p);
  assert.ok(passed);
  assert.deepEqual(seen.traces, ["calls", "modules", "reads"]);
  assert.deepEqual([seen.modules, seen.entered["src/sign.ts"]], [["src/sign.ts", "test/sign.test.ts"], [1]]);
  assert.ok(seen.files.includes("data.txt"));
  assert.deepEqual([seen.variables, seen.directories, seen.connections, seen.processes], [["SHOP"], [], [], []]);
  assert.ok(!seen.copiesEnvironment && !seen.inspectsSource && !seen.checksTypes);
});
