import { assertFires } from "../kit.ts";

Deno.test("an asserted order of a set is found, and a comparison that allows any order is not", async () => {
  await assertFires(
    "set-order",
    "test_a.py",
    `def test_a(self):
    s = {"a", "b"}
    items = list(s)
    assert items == ["a", "b"] # !
    assert ("a", "b") == tuple(set(f()) - other) # !
    assert ok and [x for x in s.union(t)] == expected # !
    assert ",".join(s) == "a,b" # !
    assert [*s][0] == "a" # !
    self.assertEqual(next(iter(s)), "a") # !
    assert sorted(s) == ["a", "b"]
    assert s == {"b", "a"}
    assert list(s) != ["a", "c"]
    assert list(set(f())) == ["a"]
    assert list({1}) == expected
    assert list(s) == ["a", "b"] or list(s) == ["b", "a"]
    assert [x for x in s if x > "a"] == expected
    assert list(f()) == ["a", "b"]
    self.assertCountEqual(list(s), ["a", "b"])
    ordered = list(s)
    ordered.sort()
    assert ordered == ["a", "b"]`,
  );
});

Deno.test("an asserted order of a dict is found, and that of a mapping which may promise one is not", async () => {
  await assertFires(
    "dict-order",
    "test_a.py",
    `from collections import Counter, OrderedDict
def test_a(d):
    assert list(d.keys()) == ["a", "b"] # !
    counts = count_words("a b")
    assert list(counts.items()) == [("a", 1), ("b", 1)] # !
    assert list({"a": 1, "b": 2}) == ["a", "b"] # !
    assert tuple(Counter(x).values()) == (1, 2) # !
    assert list(counts.values()) == [1, 1]
    assert sorted(d.keys()) == ["a", "b"]
    assert d.keys() == {"a", "b"}
    assert list(d.keys()) == list(counts.keys())
    assert list(OrderedDict(x).keys()) == ["a", "b"]
    assert list(form.fields.keys()) == ["a", "b"]`,
  );
});

Deno.test("JavaScript specifies these orders", async () => {
  const text = "expect([...new Set([1, 2])]).toEqual([1, 2]); expect(Object.keys({ a, b })).toEqual(['a', 'b']);";
  for (const rule of ["set-order", "dict-order"]) await assertFires(rule, "a.test.ts", text);
});
