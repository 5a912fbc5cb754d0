import assert from "node:assert/strict";
import { encodeEvidence, StoredEvidence } from "../../src/store/evidence.ts";
import { pack } from "../../src/store/packing.ts";
import { termsOf } from "../../src/store/terms.ts";
import { emptyStore, lines } from "./kit.ts";

Deno.test("evidence comes back as it was stored, whatever its order", () => {
  using p = emptyStore();
  const counted = { executableCount: 4, executable: undefined, covered: [2, 2] };
  const files = [["a", lines([1, 3])], ["b", counted]];
  const evidence = {
    edges: { read: ["d", "a", "d"] },
    lines: files,
    entered: [["b", [7, 7]]],
    facts: ["reads"],
    always: "x",
  };
  p.store.write(() => {
    const terms = termsOf(p.store);
    const encoded = encodeEvidence(evidence, terms);
    assert.deepEqual(encodeEvidence({ ...evidence, lines: files.toReversed() }, terms), encoded);
    const stored = new StoredEvidence(pack(encoded), terms);
    assert.deepEqual([stored.measurement(), stored.measuredPaths()], [new Map(files), ["a", "b"]]);
    assert.deepEqual([stored.linesIn("b"), stored.linesIn("d"), stored.linesIn("z")], [counted, undefined, undefined]);
    assert.deepEqual([stored.inputs("read"), stored.inputs("loaded")], [["d", "a"], []]);
    assert.deepEqual([stored.has("a", "loaded", "read"), stored.has("b", "read"), stored.has("z", "read")], [
      true,
      false,
      false,
    ]);
    assert.deepEqual([stored.enteredIn("b"), stored.enteredIn("a")], [[7, 7], []]);
    assert.deepEqual([stored.is("reads"), stored.is("calls"), stored.always], [true, false, "x"]);
    assert.equal(new Set(stored.termIds()).size, p.count("terms"));
  });
});
