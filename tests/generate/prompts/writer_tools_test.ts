import assert from "node:assert/strict";
import { writeQuestion } from "../../../src/generate/prompts/writer.ts";
import { git } from "../../git.ts";
import { candidate, CART, cart, gapOf, subtask } from "../kit.ts";

Deno.test("the writer sees the source, its imports, a neighbour and the last rejection, but nothing that git ignores", async () => {
  const source = `${CART}import "./rates.js";\nimport "./local.js";\n`;
  const files = {
    "src/cart.js": source,
    "src/rates.js": "SHARED",
    "src/local.js": "PRIVATE",
    "tests/rates.test.js": "EXAMPLE",
  };
  using p = cart({}, {
    files: { ...files, "tests/cart.test.js": "PRIVATE", ".gitignore": "local.js\ncart.test.js\n" },
  });
  git(p.root, "init");
  const opened = p.open();
  const assignment = { subtask: subtask(), gap: gapOf(opened, "src/cart.js", [5, 5]), survivors: [] };
  const { prompt } = await writeQuestion(opened, { spec: "", diff: "" }, assignment, candidate({ reasons: ["WHY"] }));
  assert.match(
    prompt,
    /SHARED[^]*EXAMPLE[^]*^! {3}5\|[^]*WHY[^]*tests\/cart_parity_gen_1\.test\.js[^]*"\.\.\/src\/cart\.js"/m,
  );
  assert.doesNotMatch(prompt, /PRIVATE/);
});
