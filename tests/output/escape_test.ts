import assert from "node:assert/strict";
import * as escape from "../../src/output/escape.ts";
import { fc, holds } from "../property.ts";

Deno.test("JSON is ASCII, keeps slashes plain, and reads back the same", () => {
  assert.equal(escape.formatJson({ "a/é": [1.0] }), '{\n    "a/\\u00e9": [\n        1\n    ]\n}\n');
  holds(fc.property(fc.string({ unit: "binary" }), (text) => {
    assert.match(escape.formatJson(text), /^[ -\x7f]*\n$/);
    assert.equal(JSON.parse(escape.formatJson(text)), text);
  }));
});

Deno.test("text stays text in a terminal, XML, Markdown and an annotation", () => {
  assert.equal(escape.escapeTerminal("a\x1b[2J\nb <info>"), "a\\u001b[2J\\u000ab <info>");
  assert.equal(escape.escapeXml('<a "&\n\0\ud800'), "&#60;a &#34;&#38;&#10;\\u0000\ufffd");
  assert.equal(
    escape.escapeMarkdown("<b>|__a__ [x](y) `c` @team"),
    "\\<b\\>\\|\\_\\_a\\_\\_ \\[x\\](y) \\`c\\` \\@\u2060team",
  );
  assert.equal(escape.escapeAnnotation("50%\n::error"), "50%25%0A::error");
  assert.equal(escape.escapeAnnotationProperty("a,b::c"), "a%2Cb%3A%3Ac");
});
