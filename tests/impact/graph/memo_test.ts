import { deepEqual } from "node:assert/strict";
import { indexOf, lazy, memoized } from "../../../src/impact/graph/memo.ts";

Deno.test("An answer is worked out once, even if it is undefined", () => {
  const asked = [];
  const [get, value] = [memoized((key) => void asked.push(key)), lazy(() => asked.push("lazy"))];
  ["a", "b", "a"].forEach((key) => get(key));
  deepEqual([value(), value(), asked], [3, 3, ["a", "b", "lazy"]]);
});

Deno.test("An index holds each value once", () => {
  deepEqual(indexOf([["a", 1], ["a", 2], ["a", 1]]), new Map([["a", new Set([1, 2])]]));
});
