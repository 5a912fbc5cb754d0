import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as paths from "../../src/system/paths.ts";
import { fc, holds } from "../property.ts";

Deno.test("paths sort as their UTF-8 bytes do", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "B", "/", ".", "é", "\uff5e", "😀", "😁") });
  holds(fc.property(text, text, (left, right) => {
    assert.equal(Math.sign(paths.comparePaths(left, right)), Buffer.compare(Buffer.from(left), Buffer.from(right)));
  }));
  assert.deepEqual(paths.sortedPaths(["b", "a/b", "a.b", "b"]), ["a.b", "a/b", "b"]);
  assert.deepEqual(paths.sortedByPath([["b", 1], ["B", 2]]), [["B", 2], ["b", 1]]);
});

Deno.test("a path joins the same however it was typed", () => {
  for (const folder of ["app/Core", "./app/Core/", "/app/Core", "app\\Core", "app//Core"]) {
    assert.equal(paths.joinPath(folder, "Cart.php"), "app/Core/Cart.php");
  }
  assert.deepEqual([paths.joinPath("."), paths.joinPath("/"), paths.joinPath("", "a")], ["", "", "a"]);
});

Deno.test("a sibling that shares a prefix is not inside", () => {
  assert.equal(paths.projectPath("/p", "/p/..a/b"), "..a/b");
  assert.equal(paths.projectPath("/p", "../p2/a"), undefined);
  assert.deepEqual([paths.isWithin("/p", "/p"), paths.isWithin("/p", "/p2"), paths.isWithin("/p", "/")], [
    true,
    false,
    false,
  ]);
  assert.deepEqual(["app", "ap", ""].map((folder) => paths.pathBeneath(folder, "app/a")), ["a", undefined, "app/a"]);
});

Deno.test("the folders above a path end at its top", () => {
  assert.deepEqual(["/a/b", "a/b"].map(paths.foldersUpFrom), [["/a/b", "/a", "/"], ["a/b", "a", "."]]);
});

Deno.test("the folders up to a root end at it, and there are none outside it", () => {
  assert.deepEqual([paths.foldersUpTo("/a", "/a/b"), paths.foldersUpTo("/a", "/b")], [["/a/b", "/a"], []]);
});
