import assert from "node:assert/strict";
import { readLog } from "../../src/portal/log_reader.ts";
import { project } from "../project.ts";

const NOTHING = { text: "", cursor: "", isFirst: true, isOpen: false };

Deno.test("the pieces of a log add up to it, wherever a write or a piece ends", () => {
  using p = project({ log: "" });
  const short = "aé€😀\ufeff\n".repeat(30);
  const long = "€".repeat(200_000);
  let { cursor, text } = readLog(p.path("log"), "");
  const encoder = new TextEncoder();
  for (const bytes of [...[...encoder.encode(short)].map((byte) => Uint8Array.of(byte)), encoder.encode(long)]) {
    Deno.writeFileSync(p.path("log"), bytes, { append: true });
    for (let isOpen = true; isOpen;) {
      const piece = readLog(p.path("log"), cursor);
      assert.equal(piece.isFirst, false);
      [cursor, text, isOpen] = [piece.cursor, text + piece.text, piece.isOpen];
    }
  }
  assert.ok(text === short + long);
});

Deno.test("a log that was replaced or cut, or a cursor that is made up, starts from the top", () => {
  using p = project({ log: "first" });
  const { cursor } = readLog(p.path("log"), "");
  for (const [content, given] of [["other, longer", cursor], ["cut", cursor], ["first", "3-a"], ["first", "-1"]]) {
    p.write({ log: content });
    assert.partialDeepStrictEqual(readLog(p.path("log"), given), { text: content, isFirst: true });
  }
});

Deno.test("a log is open while its writer holds the lock", () => {
  using p = project({ log: "a" });
  using writer = Deno.openSync(p.path("log.lock"), { write: true, create: true });
  assert.equal(readLog(p.path("log"), "").isOpen, false);
  assert.ok(writer.tryLockSync(true));
  assert.equal(readLog(p.path("log"), "").isOpen, true);
});

Deno.test("no link leads to a log", () => {
  using p = project({ "private/log": "secret" });
  Deno.symlinkSync("private/log", p.path("log"));
  Deno.symlinkSync("private", p.path("logs"));
  for (const name of ["log", "logs/log", "private", "missing"]) assert.deepEqual(readLog(p.path(name), ""), NOTHING);
});
