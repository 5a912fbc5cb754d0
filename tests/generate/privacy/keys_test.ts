import assert from "node:assert/strict";
import { keyRedactor, redactAll } from "../../../src/generate/privacy/keys.ts";
import { variables } from "../../variables.ts";

Deno.test("the values of keys are redacted, and placeholders and other variables are not", () => {
  using _env = variables({
    K1_API_KEY: 'one-"key"-1\n',
    K1_MINE: "two-key-2",
    K1_TOKEN: "none",
    K1_KEYBOARD: "standard",
  });
  const redacted = redactAll({ a: ['one-"key"-1 two-key-2 none standard'], b: 1 }, keyRedactor("K1_MINE"));
  assert.deepEqual(redacted, { a: ["[redacted] [redacted] none standard"], b: 1 });
});

Deno.test("the credentials in a URL or a connection string are redacted under any name, and the rest stays", () => {
  const cases = [
    ["postgres://shop:s3cret%2Fword@db/shop", "postgres://shop:[redacted]@db/shop"],
    ["postgresql://postgres:postgres@db", "postgresql://postgres:[redacted]@db"],
    ["redis://:p@s/s@a:1,redis://b:c%@d", "redis://:[redacted]@a:1,redis://b:[redacted]@d"],
    ["https://0123456789abcdef:x@git/a", "https://[redacted]:[redacted]@git/a"],
    ["https://dsn-public@errors/1", "https://[redacted]@errors/1"],
    ["jdbc:mysql://db/shop?user=shop&password=abc&ssl=1", "jdbc:mysql://db/shop?user=shop&password=[redacted]&ssl=1"],
    ["Server=db;Pwd=another-one;", "Server=db;Pwd=[redacted];"],
    ["Password=first-of-all;Server=db", "Password=[redacted];Server=db"],
    ...["ssh://git@host/a", "http://registry:8080/packages/@scope"].map((url) => [url, url]),
  ];
  using _env = variables(Object.fromEntries(cases.map(([value], index) => [`K2_PLACE_${index}`, value])));
  const redact = keyRedactor();
  for (const [value, expected] of cases) assert.equal(redact(value), expected);
  assert.equal(redact("s3cret/word s3cret%2Fword another-one"), "[redacted] [redacted] [redacted]");
  assert.equal(redact("import postgres; abc"), "import postgres; abc");
});
