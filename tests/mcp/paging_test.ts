import assert from "node:assert/strict";
import { firstOf, pageOf, pagingInput, pieceOf } from "../../src/mcp/paging.ts";

const same = (item) => item;

function follow(next) {
  const pages = [next(undefined)];
  while (pages.at(-1).next_cursor) pages.push(next(pages.at(-1).next_cursor));
  return pages;
}

Deno.test("pages give every item once, and end early when they grow large", () => {
  const sizes = (all, limit) => {
    const pages = follow((cursor) => pageOf(all, { limit, cursor }, same, same));
    assert.deepEqual(pages.flatMap(({ items }) => items), all);
    assert.ok(pages.every(({ total }) => total === all.length));
    return pages.map(({ items }) => items.length);
  };
  assert.deepEqual(sizes([], 2), [0]);
  assert.deepEqual(sizes([..."abcd"], 2), [2, 2]);
  assert.deepEqual(sizes(["a".repeat(99_000), "b".repeat(20_000), "c", "d".repeat(20_000)], 9), [1, 2, 1]);
  assert.equal(pagingInput(7).limit.parse(undefined), 7);
  assert.deepEqual([firstOf([], 1), firstOf([1, 2], 1)], [undefined, [1]]);
});

Deno.test("a cursor into a list that has changed, or an invented one, is refused", () => {
  const { next_cursor } = pageOf([..."abc"], { limit: 1 }, same, same);
  for (const cursor of [next_cursor, "1", "-1.x"]) {
    assert.throws(() => pageOf([..."bac"], { limit: 1, cursor }, same, same), /the list has changed/);
  }
});

Deno.test("the pieces of a text join to the whole, and none splits a character", () => {
  const text = `a${"😀".repeat(40_000)}`;
  const pieces = follow((cursor) => pieceOf(text, cursor)).map(({ body }) => body);
  assert.deepEqual([pieces.length, pieces.join(""), pieces.every((body) => body.isWellFormed())], [3, text, true]);
});
