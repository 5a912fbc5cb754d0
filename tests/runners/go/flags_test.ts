import assert from "node:assert/strict";
import { listFlags, splitFlags } from "../../../src/runners/go/flags.ts";

Deno.test("arguments go to the compiler, the binary or the choice of packages", () => {
  const args = ["-tags", "a,b", "--race", "-skip", "Slow", "-test.count=2", "-v", "./x/...", "-args", "-update"];
  assert.deepEqual(splitFlags(args, "-mod=mod -short"), {
    build: ["-tags=a,b", "-race"],
    run: ["-test.short", "-test.skip=Slow", "-test.count=2", "-update"],
    packages: ["./x/..."],
  });
});

Deno.test("a flag that would undo the choice of a file's tests is refused", () => {
  assert.throws(() => splitFlags(["-run=TestA"]), /Cannot pass -run=TestA/);
});

Deno.test("go list is not given the flags of go test alone", () => {
  assert.deepEqual(listFlags(splitFlags(["-vet", "off", "-coverpkg=./...", "-tags=a"])), ["-tags=a"]);
});
