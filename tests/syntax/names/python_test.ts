import assert from "node:assert/strict";
import { probe } from "./kit.ts";

Deno.test("imports lead back to the module, under any alias", async () => {
  const text = "import a.b, c.d as e\nfrom f.g import h, i as j\nk = (j.l)\nprobe(a.b, e, h, k(x for x in y), f, i)";
  assert.deepEqual((await probe("a.py", text)).fullNames, ["a.b", "c.d", "f.g.h", "f.g.i.l()", "f", "i"]);
});

Deno.test("parameters and targets hide a module, but a method's name does not", async () => {
  const text = `import a, b, c, d, e, f, g
class K:
    def g(self, a, b: int = 1, *c):
        for d, _ in x:
            with y as e:
                probe(a, b, c, d, e, (f := 1) and f, g)
probe(a, lambda a: a)`;
  assert.deepEqual((await probe("a.py", text)).fullNames, ["?", "?", "?", "?", "?", "?", "g", "a", "?"]);
});
