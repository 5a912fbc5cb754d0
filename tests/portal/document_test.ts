import assert from "node:assert/strict";
import { pageDocument } from "../../src/portal/document.ts";
import { MARKUP } from "./kit.ts";

Deno.test("a static page may reach nothing, and a live one only its server", () => {
  const { html, policy } = pageDocument({ project: MARKUP, chunks: new Map([["catalog", "AAAA"]]) });
  assert.match(policy, /^default-src 'none'; script-src 'nonce-\w+'; /);
  assert.doesNotMatch(policy, /unsafe|connect-src|\*/);
  assert.ok(html.includes(`content="${policy}"`));
  assert.doesNotMatch(html, /<img|<!--|https?:/);
  assert.match(pageDocument({ project: "shop" }).policy, /connect-src 'self';/);
});

Deno.test("the import map holds every module that the page imports", () => {
  const { imports } = JSON.parse(/type="importmap">(.*)<\/script>/.exec(pageDocument({ project: "" }).html)[1]);
  const wanted = Object.values(imports).map((url) => atob(url.split(",")[1]))
    .flatMap((code) => [...code.matchAll(/^(?:import|export|}).*?from ?"([^"]+)"/gm)].map(([, name]) => name));
  assert.deepEqual(new Set([...wanted, "main.mjs"]), new Set(Object.keys(imports)));
});
