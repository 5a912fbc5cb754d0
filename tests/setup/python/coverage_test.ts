import assert from "node:assert/strict";
import { trial } from "../trial.ts";

const minimumOf = async (files) => (await trial("setup.py a.py test_a.py", files)).config.globalMinimum;

Deno.test("fail_under is read from the file that coverage.py reads, and pytest's option overrides it", async () => {
  const toml = { "pyproject.toml": "[tool.coverage.report]\nfail_under = 91.5" };
  assert.equal(await minimumOf(toml), 91.5);
  assert.equal(await minimumOf({ ...toml, "setup.cfg": "[coverage:report]\nfail_under: 70" }), 70);
  assert.equal(await minimumOf({ ...toml, ".coveragerc": "[run]\nomit = x" }), undefined);
  assert.equal(await minimumOf({ ...toml, "pytest.ini": "[pytest]\naddopts =\n  -q\n  --cov-fail-under 60" }), 60);
});

Deno.test("a threshold that counts branches is left", async () => {
  assert.equal(await minimumOf({ ".coveragerc": "[run]\nbranch = True\n[report]\nfail_under = 90" }), undefined);
  const options = '[tool.pytest.ini_options]\naddopts = ["--cov-branch", "--cov-fail-under=90"]';
  assert.match((await trial("a.py test_a.py", { "pyproject.toml": options })).thresholds[0], /counts branches too/);
});

Deno.test("what coverage.py omits is excluded", async () => {
  const { owners } = await trial("setup.py shop/a.py shop/_version.py shop/x/old/b.py shop/c_pb2.py tests/test_a.py", {
    ".coveragerc": "[run]\nomit =\n  */old/*\n  shop/_version.py\n[report]\nomit = *_pb2.py, tests/*",
  });
  assert.deepEqual(owners, { "shop/a.py": "tests/test_a.py" });
});
