import assert from "node:assert/strict";
import { fallbacks, outcomes, vetIn } from "../../../vet/kit.ts";
import { install, projectWith } from "../../projects.ts";

const SOURCE = `import { rate } from "./rate.js";
export const NAME = [Date].pop()!.name;
const seen = new Map<number, number>();
export function tax(n: number) {
  if (!seen.has(n)) seen.set(n, n * rate());
  return seen.get(n);
}
export function count(n: number) {
  let steps = 0;
  for (let i = 0; i < n; i++) steps += 1;
  return steps;
}
export function mark(isBad: boolean) {
  if (isBad) globalThis.isMarked = Promise.reject(new Error());
}
export const idle = (n: number) => n + 5;
`;
const TEST = `import { expect, test, vi } from "vitest";
import { count, mark, tax } from "shop/cart.ts";
vi.mock("../src/rate.js", () => ({ rate: () => 2 }));
test("tax", () => expect(tax(3)).toMatchInlineSnapshot(\`6\`));
test("count", () => { vi.useFakeTimers(); expect(count(2)).toBeGreaterThan(0); vi.useRealTimers(); });
test("mark", () => { expect(globalThis.isMarked).toBeUndefined(); mark(false); });
`;
const EXPECTED = {
  "export const NAME = [].pop()!.name;": "invalid",
  "if (!seen.has(n)) seen.set(n, n / rate());": "killed",
  "if (true) seen.set(n, n * rate());": "survived",
  "for (let i = 0; i <= n; i++) steps += 1;": "survived",
  "for (let i = 0; i < n; i--) steps += 1;": "timedOut",
  "if (true) globalThis.isMarked = Promise.reject(new Error());": "killed",
  "export const idle = (n: number) => n - 5;": "survived",
};

/** The test imports its source through a link in node_modules, as in a workspace. */
function cart(tools, files = {}) {
  const sources = { "src/cart.ts": SOURCE, "src/rate.js": "export const rate = () => 0;", "test/cart.test.ts": TEST };
  const made = install(
    projectWith({ runner: "vitest" }, { "src/package.json": { type: "module" }, ...sources, ...files }),
    tools,
  );
  Deno.symlinkSync("../src", made.path("node_modules/shop"));
  return made;
}

const SETUP = (log) =>
  `import { appendFileSync as log } from "node:fs";
export default () => (log(${JSON.stringify(log)}, "("), () => log(${JSON.stringify(log)}, ")"));`;

for (const [tools, pool] of [["vitest4", "forks"], ["vitest5", "threads"]]) {
  Deno.test(`${tools} with ${pool} switches mutants in a warm worker, and tears down its global setup`, async () => {
    using p = cart(tools, {
      "vitest.config.mjs": `export default { test: { pool: "${pool}", globalSetup: "setup.mjs" } };`,
    });
    p.write({ "setup.mjs": SETUP(p.path("setups")) });
    const run = await vetIn(p, { mutants: "all" });
    const found = outcomes(run.tests[0]);
    assert.deepEqual([run.tests[0].output, fallbacks(run)], ["", []]);
    assert.deepEqual(Object.fromEntries(Object.keys(EXPECTED).map((after) => [after, found[after]])), EXPECTED);
    assert.match(p.read("setups"), /^(\(\)){4}$/);
  });
}

Deno.test("a source that a child process runs too gets a new Vitest for each mutant", async () => {
  using p = cart("vitest4", {
    "src/cart.ts": "",
    "src/one.mjs": "export const one = () => 1;\n",
    "test/one.test.mjs": `import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { one } from "../src/one.mjs";
const script = 'import("./src/one.mjs").then(({ one }) => console.log(String(one())))';
test("one", () => { one(); expect(String(execFileSync(process.execPath, ["-e", script]))).toBe("1\\n"); }, 0);`,
  });
  const run = await vetIn(p, { paths: ["test/one.test.mjs"], delta: false });
  assert.deepEqual([outcomes(run.tests[0]), fallbacks(run).length], [{ "export const one = () => 0;": "killed" }, 1]);
});
