import assert from "node:assert/strict";
import { goTestsIn } from "../../src/syntax/go_tests.ts";

Deno.test("tests, examples and fuzz targets are found by Go's rule for names", async () => {
  const text = `package a
func Test(t *testing.T) {}
func /* aside */ TestÄ(t *testing.T) { f := func() {} }
func Testäre() {}
func Example_suffix() {}
func FuzzA(f *testing.F) {}
func BenchmarkA(b *testing.B) {}
func (s Suite) TestMethod() {}
func TestMain(m *testing.M) {}
var text = \`
func TestInText(t *testing.T) {}\``;
  assert.deepEqual(await goTestsIn(text), ["Test", "TestÄ", "Example_suffix", "FuzzA"]);
});

Deno.test("TestMain is a test if it takes a T", async () => {
  assert.deepEqual(await goTestsIn("package a\nfunc TestMain(t *testing.T) {}"), ["TestMain"]);
});

Deno.test("syntax that the grammar lacks hides no test", async () => {
  const text = "package a\nfunc TestA(t *testing.T) { _ = new(1 + f(2)) }\nfunc TestB(t *testing.T) {}\n";
  assert.deepEqual(await goTestsIn(text), ["TestA", "TestB"]);
});
