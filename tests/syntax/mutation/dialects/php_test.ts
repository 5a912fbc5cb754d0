import assert from "node:assert/strict";
import { changes } from "../kit.ts";

Deno.test("directives, attributes, includes, keys, logs and the wording of errors are left alone", async () => {
  const text = `<?php declare(strict_types=1);
    require __DIR__ . '/a.php';
    enum E: int { case A = 1; }
    #[Route('/a')] function f() {
      assert($a > 1); $this->logger->info('x'); ['k' => $b] = $a['k'];
      throw new Exception("no $a");
    }`;
  assert.deepEqual(await changes("a.php", text), []);
});

Deno.test("another result has the declared type, so that PHP itself does not catch it", async () => {
  const types = ["", ": ?A", ": bool", ": int", ": string", ": array", ": static"];
  const text = `<?php ${types.map((type, index) => `function f${index}()${type} { return $a; }`).join("\n")}`;
  assert.deepEqual(
    await changes("a.php", text),
    ["null", "null", "!($a)", "($a) + 1", "''", "[]"].map((to) => `$a → ${to}`),
  );
});

Deno.test("calls, conditions and literals are mutated", async () => {
  assert.deepEqual(await changes("a.php", `<?php if ($a) A::f(['k' => []], "x{$b[1]}");`), [
    ...["$a → true", "$a → false", `A::f(['k' => []], "x{$b[1]}"); → ;`],
    ...["['k' => []] → []", "[] → ['mutated']", `"x{$b[1]}" → ''`],
  ]);
});
