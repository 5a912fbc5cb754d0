import assert from "node:assert/strict";
import { examples } from "./examples.ts";
import { openSample } from "./sample.ts";

const withoutComment = (line) => line.replace(/\s+#(?!.*exits 1$).*/, "");
const withoutTimes = (line) => line.replace(/[\d.]+ m?s\b/g, "TIME").trimEnd();

function assertShown(output, printed) {
  const lines = printed.split("\n").map(withoutTimes);
  let position = 0;
  for (const line of output) {
    position = lines.indexOf(withoutTimes(line), position) + 1;
    assert.ok(position > 0, `It did not print:\n${line}\n\nIt printed:\n${printed}`);
  }
}

Deno.test("every command that the manual or a --help shows runs as written, and prints what is shown", async (t) => {
  using sample = await openSample();
  for (const [script, equal] of Map.groupBy(examples(), ({ lines }) => lines.map(withoutComment).join("\n"))) {
    await t.step(`${equal[0].place}: ${script.split("\n")[0]}`, async () => {
      const printed = await sample.run(equal[0].lines);
      for (const { output } of equal) assertShown(output, printed);
    });
  }

  await t.step("a wrong example fails, even where the shell would let it pass", async () => {
    await assert.rejects(sample.run(['echo "$(parity check --sinse main)"']), /unknown option/);
    await assert.rejects(sample.run(["parity --version # exits 1"]));
    assert.throws(() => assertShown(["second", "first"], "first\nsecond\n"), /It did not print:\nfirst/);
  });
});
