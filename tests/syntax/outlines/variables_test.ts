import { deepEqual } from "node:assert/strict";
import { variablesIn } from "../../../src/syntax/outlines/variables.ts";

Deno.test("Variables are found in strings, on env, in schemas, in destructuring and in shells", () => {
  const text = `get("API_URL"); process.env.npm_tag; os.environ.get('http_proxy'); z.object({ PORT: z.number() });
    const { HOME, tz: zone = A } = process.env; Size int \`env:"MAX_SIZE,required"\`; echo $CI \${DB_HOST}`;
  deepEqual(variablesIn(text), ["API_URL", "CI", "DB_HOST", "HOME", "MAX_SIZE", "PORT", "http_proxy", "npm_tag", "tz"]);
});

Deno.test("Keys, sentences, methods and constants are no variables", () => {
  deepEqual(variablesIn(`"LONGRANDOMKEY7Q2M4XZ"; "SELECT a"; "Hello"; env.get(name); const LIMIT = 1;`), []);
});
