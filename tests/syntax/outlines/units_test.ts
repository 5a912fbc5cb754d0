import { deepEqual } from "node:assert/strict";
import { outlineOf } from "../../../src/syntax/outline.ts";

const CART = `class Cart {
  @logged
  add(
    item,
  ) {
    // why
    let total;
    return items.map((one) => {
      return one;
    });

  }
  clear() {}
}
`;

Deno.test("Each unit knows its parent, its own lines and its spans", async () => {
  const { units } = await outlineOf("a.ts", CART);
  deepEqual(
    units.map((unit) => [unit.name, unit.parent, unit.codeLines, unit.head, unit.body, unit.statements, unit.entry]),
    [
      ["top level", -1, [1, 5, 13, 14], [1, 1], [1, 14], [1, 14], undefined],
      ["Cart.add", 0, [5, 5, 7, 8, 10, 10, 12, 12], [2, 5], [5, 12], [7, 12], [8, 10]],
      ["Cart.add", 1, [8, 10], [8, 8], [8, 10], [9, 9], [9, 9]],
      ["Cart.clear", 0, [13, 13], [13, 13], [13, 13], [13, 13], undefined],
    ],
  );
});

Deno.test("The layout ignores comments, blank lines, indentation and nested bodies, but not line breaks", async () => {
  const layouts = async (text) => (await outlineOf("a.ts", text)).units.map(({ layout }) => layout);
  const before = await layouts(CART);
  deepEqual(await layouts(`/* a\n b */\n${CART.replace("let total;", "\n\n\tlet total; // c")}`), before);
  const after = await layouts(CART.replace("return one;", "return (\none);"));
  deepEqual(after.map((layout, index) => layout === before[index]), [true, true, false, true]);
});
