import assert from "node:assert/strict";
import { diff } from "node:util";
import { diffLines } from "../../../src/execution/reporters/line_diff.ts";
import { fc, holds } from "../../property.ts";

Deno.test("a diff gives both texts back, and has as few changes as Node's", () => {
  const lines = fc.array(fc.constantFrom("a", "b", ""));
  holds(fc.property(lines, lines, (first, second) => {
    const changes = diffLines(first, second);
    const without = (sign) => changes.filter(([each]) => each !== sign).map(([, line]) => line);
    assert.deepEqual([without("-"), without("+")], [first, second]);
    assert.equal(
      without(" ").length,
      diff(["top", ...first], ["top", ...second]).filter(([change]) => change !== 0).length,
    );
  }));
});
