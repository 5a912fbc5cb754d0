import { expectChanges, TOP } from "../outlining.ts";

Deno.test("A comment is a directive only if it matches", async () => {
  await expectChanges("a.py", "a = 1 # …", [], [["one", "two"]]);
  await expectChanges("a.py", "a = 1 # …", TOP, [["one", "pragma: no cover"]]);
});

Deno.test("A yield in a lambda does not hide that the function became a generator", async () => {
  await expectChanges("a.py", "def f():\n  a = lambda: (yield)\n  …", TOP, [["pass", "yield"]]);
});
