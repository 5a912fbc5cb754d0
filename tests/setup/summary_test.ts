import assert from "node:assert/strict";
import { trial } from "./trial.ts";

Deno.test("the summary counts the pairs and the tests that own nothing", async () => {
  const { notes } = await trial("composer.json src/A.php src/B.php tests/ATest.php tests/CTest.php tests/DTest.php");
  assert.equal(notes[0], "Paired 1 of 2 sources in src with tests/{dir}/{name}Test.php; 2 tests own no source.");
});

Deno.test("namesakes that get one owner are pointed out", async () => {
  const { notes } = await trial("setup.py src/x/a.py src/y/a.py src/z/b.py tests/test_a.py tests/test_b.py");
  assert.equal(notes[0], "Paired 3 of 3 sources in src with tests/test_{name}.py.");
  assert.match(notes[1], /^2 sources share a test by name, as src\/x\/a.py and src\/y\/a.py do/);
});

Deno.test("tests that are named after features are told how to own a source", async () => {
  const advises = async (tests) => (await trial(`go.mod a.go b.go c.go ${tests}`)).notes[1].includes("file_map");
  assert.deepEqual([await advises("a_test.go x_test.go y_test.go"), await advises("a_test.go")], [true, false]);
});
