import assert from "node:assert/strict";
import { bySandbox, confinedVet } from "../../src/generate/confinement.ts";
import { vet } from "../../src/vet/vet.ts";
import { variables } from "../variables.ts";
import { cart } from "./kit.ts";

Deno.test("a candidate has no key and no network, and cannot write to its task, whatever test.permissions says", async () => {
  using _env = variables({ CONFINED_API_KEY: "a-key-for-this-test" });
  using p = cart({}, {
    files: { ".parity/tasks/a/status.json": "{}" },
    test: { permissions: { write: true, net: true, env: true } },
  });
  const text = `echo "key=$CONFINED_API_KEY net=$(readlink /proc/self/ns/net)"
for file in ${p.path(".parity/tasks/a/status.json")} ${
    p.path("src/cart.js")
  } src/cart.js; do echo x >$file && echo WROTE; done; false`;
  const opened = p.open();
  const options = confinedVet(opened, opened.subjects.get("src/cart.js"), new AbortController().signal);
  const { tests: [{ output }] } = await vet({
    ...options,
    candidates: [{ path: "tests/a.test.js", source: "src/cart.js", text }],
  });
  assert.match(output, /key= net=net:/);
  assert.ok(!output.includes(Deno.readLinkSync("/proc/self/ns/net")) && !output.includes("WROTE"), output);
  assert.equal(p.read(".parity/tasks/a/status.json"), "{}");
});

Deno.test("sources are grouped by their sandbox, which is auto unless it is set", () => {
  const [a, b, c] = [undefined, { backend: "bubblewrap" }, { backend: "auto" }]
    .map((sandbox) => ({ structure: { test: { sandbox } } }));
  assert.deepEqual(bySandbox([a, b, c]), [[a, c], [b]]);
});
