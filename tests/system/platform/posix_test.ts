import assert from "node:assert/strict";
import { posix } from "../../../src/system/platform/posix.ts";
import { project } from "../../project.ts";
import { fc } from "../../property.ts";

Deno.test("S011-FR-011.a quoted text reaches a program as it is", () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(..."'\"$`\\ \n\r;*!#é-a") }), { numRuns: 200, seed: 1 });
  const [program, ...args] = posix.shellCommand(`printf '%s|' ${words.map(posix.shellQuote).join(" ")}`);
  const { stdout } = new Deno.Command(program, { args }).outputSync();
  assert.deepEqual(new TextDecoder().decode(stdout).split("|").slice(0, -1), words);
});

Deno.test("variables begin with a dollar, a program has one name, and a link is symbolic", () => {
  assert.deepEqual(posix.shellVariables("a $ONE ${TWO:-x} $1 %NO%"), ["ONE", "TWO"]);
  assert.deepEqual(posix.programNames("go"), ["go"]);
  using p = project({ a: "" });
  posix.patiently(() => posix.link(p.path("a"), p.path("b")));
  assert.equal(Deno.readLinkSync(p.path("b")), p.path("a"));
});
