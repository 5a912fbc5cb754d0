import { deepEqual } from "node:assert/strict";
import { basename } from "node:path";
import { project } from "../../project.ts";
import { edgesOf, empty } from "./graphs.ts";

Deno.test("A package that is required or installed is accounted for, and hides a namesake within a package", async () => {
  const files = {
    "a.py": "import big_lib, far, one",
    "requirements-dev.txt": "Big-Lib>=4",
    ...empty("p/__init__.py p/far.py"),
  };
  const ignored = empty(".venv/lib/python3.12/site-packages/far/__init__.py .venv/lib/python3.12/site-packages/one.py");
  deepEqual(await edgesOf("a.py", files, { ignored }), {});
  deepEqual(await edgesOf("a.py", files), { values: "p/far.py", isOpen: true });
});

Deno.test("The folder above a test's package is on the path, as is that of an editable install", async () => {
  using far = project({ "lib.py": "" });
  const files = { "x/t/test_a.py": "import near, lib", ...empty("x/t/__init__.py x/near.py x/t/near.py") };
  const ignored = { "venv/lib/python3.12/site-packages/lib.pth": `import os\n${far.root}\n` };
  deepEqual(await edgesOf("x/t/test_a.py", files, { ignored }), {
    values: `../../${basename(far.root)}/lib.py x/near.py x/t/__init__.py`,
  });
});
