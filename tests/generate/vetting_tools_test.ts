import assert from "node:assert/strict";
import { Vetting } from "../../src/generate/vetting.ts";
import { cart, CHECKS_TOTAL, CHECKS_TWICE } from "./kit.ts";

Deno.test("a survivor is what every owner lets through, and a repeated candidate is not run again", async () => {
  const files = { "tests/cart.test.js": "covers=total", "tests/cart_parity_gen_1.test.js": CHECKS_TOTAL };
  using p = cart({}, { files: { ...files, "tests/cart_parity_gen_2.test.js": "covers=twice" } });
  const [opened, notices] = [p.open(), []];
  const subject = opened.subjects.get("src/cart.js");
  await using vetting = new Vetting(opened, { notice: (line) => notices.push(line) }, new AbortController().signal);
  const survivors = await vetting.survivorsIn([subject]);
  assert.ok(
    survivors.length > 0 && survivors.every(({ before }) => before.includes("n * 2")),
    JSON.stringify(survivors),
  );

  const judge = (name, text) =>
    vetting.judge(subject, { path: `tests/${name}.test.js`, source: subject.path, text }, [survivors[0].id]);
  const [first, again, other] = await Promise.all([
    judge("a", CHECKS_TWICE),
    judge("b", CHECKS_TWICE),
    judge("c", "false"),
  ]);
  assert.equal(first, again);
  const commented = await Promise.all([judge("d", "true\n"), judge("e", "true\n// a comment that a runner obeys\n")]);
  assert.deepEqual(commented.map(({ test }) => test), ["tests/d.test.js", "tests/e.test.js"]);
  assert.deepEqual([first.mutants.killed, first.verdict, other.stability], [1, "accept", "failing"]);

  p.write({ "tests/cart_parity_gen_1.test.js": "false" });
  assert.deepEqual(await vetting.survivorsIn([subject]), []);
  assert.match(notices[0], /cannot be vetted in the sandbox.*cart_parity_gen_1/);
});
