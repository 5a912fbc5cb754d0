import assert from "node:assert/strict";
import { loaded, suite } from "./suites.ts";

Deno.test("files that fail to load are listed by path, not as they fail", async () => {
  using p = suite({ "a_test.ts": "throw 1;", "b_test.ts": "throw 2;" });
  await using found = await loaded(p, ["b_test.ts", "a_test.ts"]);
  assert.deepEqual(found.broken.map(({ file }) => file), ["a_test.ts", "b_test.ts"]);
});

Deno.test("each case is one full record, whichever worker loads it and whichever file imports it", async () => {
  const files = {
    "a_test.ts": `\ufeffimport "./b_test.ts";\r\ntype Erased = 1;\r\ngroup("G", { tags: ["g"] }, () => {\r
      test("one", { tags: ["t"], timeout: 2, requires: ["db"], resources: { tables: ["users"] } }, () => { f(1) });\r
    });`,
    "b_test.ts":
      "for (const name of ['x', 'y']) test(name, function () {\n  f(1 as number);\n});\nbeforeWorker(() => {});",
    "c_test.ts": 'console.log("so far"); test("lost", () => {}); throw new Error("broken");',
    "d_test.ts": 'registerResource("tables", { conflictsWith: () => true });',
  };
  using p = suite(files);
  await using found = await loaded(p, Object.keys(files), 2);
  const [{ fingerprint, ...one }, ...loop] = found.cases.map(({ test }) => test);
  assert.deepEqual(one, {
    ...{ description: "one", tags: ["t"], timeout: 2, requires: ["db"], resources: { tables: ["users"] } },
    ...{ file: "a_test.ts", line: 4, groupPath: ["G"], inheritedGroupTags: ["g"] },
    groupScopes: [{ title: "G", file: "a_test.ts", line: 3 }],
  });
  assert.deepEqual(
    loop.map((test) => [test.file, test.fingerprint]),
    [2, 3].map((n) => ["b_test.ts", `${fingerprint}-${n}`]),
  );
  assert.deepEqual(found.broken.map(({ file, error, output }) => [file, error.message, output]), [
    ["c_test.ts", "broken", "so far\n"],
  ]);
  assert.deepEqual([found.shared.includes("a_test.ts"), found.resolvers[0].file], [true, "d_test.ts"]);
});
