import { deepEqual } from "node:assert/strict";
import { referencesIn } from "../outlining.ts";

Deno.test("Go's imports and embedded patterns are found", async () => {
  const text = 'package a\nimport (\n_ "embed"\n`b/c`\n)\n// go:embed no\n//go:embed d/*.sql "e f" all:g\nvar h FS';
  deepEqual(await referencesIn("a.go", text), { "value": ["embed", "b/c"], "text-glob": ["d/*.sql", "e f", "g"] });
});
