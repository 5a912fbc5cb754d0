import assert from "node:assert/strict";
import { select } from "../../src/suite/selection.ts";
import { project } from "../project.ts";
import { descriptions, found } from "./suites.ts";

Deno.test("a line chooses the innermost case or group that spans it", async () => {
  const text = 'group("G", () => {\n  test("a", () => {\n    f();\n  });\n\n  test("b", f);\n});\n\ntest("c", f);\n';
  using p = project({ "a_test.ts": text });
  const groupScopes = [{ file: "a_test.ts", line: 1 }];
  const cases = [found("a", { line: 2, groupScopes }), found("b", { line: 6, groupScopes }), found("c", { line: 9 })];
  const at = async (...lines) => descriptions((await select(cases, p.root, new Map([["a_test.ts", lines]]), {})).cases);
  const chosen = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(async (line) => (await at(line)).join("")));
  assert.deepEqual(chosen, ["ab", "a", "a", "a", "ab", "b", "ab", "", "c", ""]);
  assert.deepEqual(await at(3, 9), ["a", "c"]);
});

Deno.test("tags narrow first, and then focus does, unless it is only on skipped cases", async () => {
  const cases = [
    found("plain", { tags: ["db"] }),
    found("focused", { inheritedGroupTags: ["focus"], tags: ["slow"] }),
    found("parked", { tags: ["focus", "skip"] }),
  ];
  const chosen = (filter) => select(cases, "/", new Map(), filter).then((s) => [s.focus, ...descriptions(s.cases)]);
  assert.deepEqual(await chosen({}), [true, "focused", "parked"]);
  assert.deepEqual(await chosen({ excludeTags: ["slow"] }), [false, "plain", "parked"]);
  assert.deepEqual(await chosen({ tags: ["db", "other"] }), [false, "plain"]);
});
