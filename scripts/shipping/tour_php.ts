// One check that needs a grammar, a plugin in TypeScript and a worker thread.
import assert from "node:assert/strict";
import type { Visitor } from "./visitor.ts";

/** Above this, PHPUnit's XML is read by a worker too. */
const LARGE = 17 * 2 ** 20;

/** A worker that cannot start costs only time, so nothing but a plugin, from within the process, can see one end. */
const PLUGIN = `
import { stdout } from "node:process";

Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
globalThis.Worker = class extends Worker {
  constructor(url: URL, options: WorkerOptions) {
    super(url, options);
    this.addEventListener("message", ({ data }) => data === null && stdout.write("A worker has finished.\\n"));
  }
};
export default { name: "mine", evaluate: ({ percent }: { percent: number }) => ({ passed: true, value: "@" + percent }) };
`;

const CONFIG = `
coverage_xml: coverage
structure: [{ name: App, paths: { source: app, test: tests }, rules: [enforce-coverage-link, mine] }]
`;

export async function checkPhp(visitor: Visitor): Promise<void> {
  const totals = '<totals><lines executable="2"/></totals>';
  const lines = '<coverage><line nr="2"><covered by="Tests\\CartTest::testTotal"/></line></coverage>';
  const padding = `<!--${" ".repeat(1017)}-->`.repeat(LARGE / 1024);
  const files = {
    "parity.yaml": CONFIG,
    ".parity/plugins/mine.ts": PLUGIN,
    "app/Cart.php":
      "<?php namespace App;\nclass Cart { function total() { return 1; }\nfunction tax() { return 2; } }\n",
    "tests/CartTest.php": "<?php namespace Tests;\n#[CoversClass(\\App\\Cart::class)]\nclass CartTest {}\n",
    "coverage/index.xml":
      '<phpunit><project source="app"><file name="Cart.php" href="Cart.php.xml"/></project></phpunit>',
    "coverage/Cart.php.xml": `<phpunit><file name="Cart.php" path="/">${totals}${lines}${padding}</file></phpunit>`,
  };
  for (const [name, text] of Object.entries(files)) visitor.write(name, text);
  assert.match(await visitor.parity("check"), /A worker has finished[^]*@50[^]*1 passed/);
}
