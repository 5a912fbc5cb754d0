import assert from "node:assert/strict";
import { OutputTail } from "../../src/execution/output_tail.ts";
import { fc, holds } from "../property.ts";

Deno.test("a tail is the end of all that was written, however it was cut", () => {
  holds(fc.property(fc.array(fc.string()), (chunks) => {
    const tail = new OutputTail(8);
    for (const chunk of chunks) tail.push(new TextEncoder().encode(chunk));
    const whole = chunks.join("");
    assert.equal(
      tail.text(),
      whole.length > 8 ? `[${whole.length - 8} earlier bytes left out]\n${whole.slice(-8)}` : whole,
    );
  }));
});
