import { assertFires } from "./kit.ts";

Deno.test("a seed counts after it is set, in its own case or through a fixture that the case gets", async () => {
  await assertFires(
    "unseeded-random",
    "test_a.py",
    `@pytest.fixture
def fixed():
    random.seed(1)
def helper():
    return random.random()
def test_late():
    random.random() # !
    random.seed(1)
    random.random()
def test_other():
    random.random() # !
def test_fixture(fixed):
    random.random()
@pytest.mark.usefixtures("seeded")
def test_marked():
    random.random()
@hypothesis.given
def test_decorated():
    random.random()
def test_patched(monkeypatch):
    monkeypatch.setattr(random, "random", f)
    random.random()
@mock.patch("random.random")
def test_patched_by_name(_):
    random.random()`,
  );
  const automatic = "@pytest.fixture(autouse=True)\ndef f():\n    random.seed(1)\ndef test_a():\n    random.random()";
  await assertFires("unseeded-random", "test_a.py", automatic);
});

Deno.test("a mock in a hook counts everywhere, and one in a case also in its subtests", async () => {
  const hook = `beforeEach(() => vi.spyOn(Math, "random")); it("a", () => Math.random());`;
  await assertFires("unseeded-random", "a.test.ts", hook);
  await assertFires(
    "unseeded-random",
    "a.test.ts",
    `test("a", (t) => { Math.random = f; t.test("b", () => Math.random()); });
    test("c", () => { vi.spyOn(Math, "floor"); Math.random(); }); // !`,
  );
});

Deno.test("a value that only makes a name unique is no finding", async () => {
  await assertFires(
    "unseeded-random",
    "a.test.ts",
    `f(Math.random().toString(36), "a" + Math.floor(Math.random() * 9), \`a\${Math.random()}\`);
    "a" + pick(Math.random()); // !`,
  );
});
