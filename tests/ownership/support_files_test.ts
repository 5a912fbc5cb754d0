import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { codeAroundTests } from "../../src/ownership/support_files.ts";
import { project } from "../project.ts";

Deno.test("code in a test folder or above a test is found, and other code and data are not", () => {
  const found = ["api/conftest.py", "api/tests/helpers/db.py", "api/tests/test_a.py", "conftest.py"];
  const others = ["api/other/b.py", "api/tests/data.json", "venv/c.py"];
  const structure = ["api/tests", "."].map((test) => ({ paths: { source: "api/shop", test } }));
  using p = project(Object.fromEntries([...found, ...others].map((path) => [path, ""])));
  p.write({ "parity.yaml": { settings: { source_extension: ".py" }, structure } });
  assert.deepEqual(codeAroundTests(loadConfig({ config: p.config }), ["api/tests/test_a.py"]), found);
});
