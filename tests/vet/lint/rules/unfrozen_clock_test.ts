import { assertFires } from "../kit.ts";

Deno.test("Python's clock is found, unless it is frozen or patched", async () => {
  await assertFires(
    "unfrozen-clock",
    "test_a.py",
    `import datetime as dt, time
from datetime import datetime
from freezegun import freeze_time
def test_real():
    datetime.now() # !
    dt.date.today() # !
    time.time() # !
    datetime(2020, 1, 1), f"file-{time.time()}"
@freeze_time("2020-01-01")
def test_frozen():
    datetime.now()
def test_fixture(freezer):
    datetime.now()
def test_patched():
    with patch("time.time"):
        time.time()`,
  );
});

Deno.test("JavaScript's clock is found, unless it is fake or the date is sample data", async () => {
  await assertFires(
    "unfrozen-clock",
    "a.test.ts",
    `it("real", () => {
      Date.now(); // !
      age(new Date()); // !
      f(new Date(0), { createdAt: new Date() });
    });
    it("fake", () => { using time = new FakeTime(); Date.now(); });
    it("set", () => { jest.setSystemTime(0); new Date(); });
    it("mocked", (t) => { t.mock.method(Date, "now"); Date.now(); });`,
  );
});
