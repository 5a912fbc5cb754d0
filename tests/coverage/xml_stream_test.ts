import assert from "node:assert/strict";
import { visitXml } from "../../src/coverage/xml_stream.ts";
import { project } from "../project.ts";
import { fc, holds } from "../property.ts";

/** The `n` of each `<a>`, and how many of them took the shortcut. */
function visit(xml, hasShortcut = true) {
  using made = project({ xml });
  const seen = [];
  let matched = 0;
  const shortcut = { element: /<a n="(\d+)"\/>/, take: (match) => (matched++, seen.push(match[1])) };
  visitXml(made.path("xml"), { open: (name, { n }) => name === "a" && seen.push(n), ...(hasShortcut && { shortcut }) });
  return { seen, matched };
}

Deno.test("a shortcut is not taken inside a comment, CDATA or an instruction", () => {
  const hidden = '<b/>\n<a n="0"/>';
  const xml = `<r>\n<a n="1"/><!--${hidden}--><![CDATA[${hidden}]]><?pi ${hidden}?>\n<a n="2"/>\r\n <a n="3"/></r>`;
  assert.deepEqual(visit(xml), { seen: ["1", "2", "3"], matched: 2 });
  assert.throws(() => visit('<r/>\n<a n="1"/>'), /only one root/);
});

Deno.test("a shortcut changes neither the result nor the line of a fault, wherever a chunk ends", () => {
  const piece = fc.constantFrom(
    '\n<a n="1"/>',
    '\r\n\t<a n="22"/>',
    "<a n='3'/>",
    '<a n="4"/>',
    "<b/>",
    "<!--",
    "-->",
    "𝒳",
    "\r",
    "<c>",
    "</c>",
  );
  const outcome = (xml, hasShortcut) => {
    try {
      return visit(xml, hasShortcut).seen;
    } catch (error) {
      return error.message;
    }
  };
  holds(
    fc.property(fc.array(piece, { maxLength: 12 }), fc.nat(60), (pieces, shift) => {
      const xml = `<r>${" ".repeat(65_530 - shift)}<b/>${pieces.join("")}</r>`;
      assert.deepEqual(outcome(xml, true), outcome(xml, false));
    }),
    300,
  );
});

Deno.test("text, CDATA and closing tags reach the visitor with their parents", () => {
  using made = project({ xml: '\n <?xml version="1.0"?><!DOCTYPE r SYSTEM "r.dtd"><r><s>&lt;<![CDATA[&]]></s></r>' });
  const events = [];
  const note = (value, parents) => events.push(`${parents.join("/")}:${value}`);
  visitXml(made.path("xml"), { open() {}, text: note, close: note });
  assert.deepEqual(events, ["r/s:<", "r/s:&", "r:s", ":r"]);
});

Deno.test("declared entities, deep nesting and an endless comment are refused", () => {
  assert.throws(() => visit('<!DOCTYPE r [<!ENTITY e "x">]><r>&e;</r>'), /malformed \(undefined entity\)/);
  assert.throws(() => visit("<r>".repeat(257)), /deeper than the limit of 256/);
  assert.throws(() => visit(`<r><!--${"x".repeat(2 ** 26)}`, false), /longer than the limit of 64 MiB/);
  assert.throws(() => visit("<r>\n<b/>"), /line 2: the XML is cut off/);
});
