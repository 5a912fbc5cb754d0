import assert from "node:assert/strict";
import { formatGithub } from "../../../src/output/findings/github.ts";
import { VERDICT } from "./verdict.ts";

Deno.test("each finding is one annotation, whatever its text holds", () => {
  assert.deepEqual(formatGithub(VERDICT).split("\n"), [
    "::error file=app/a%2C<b>|.php,line=3,endLine=4,title=Parity%3A minimum-coverage::50%25 is low%0AAdd\\u000a::error::x",
    "::error file=app/a%2C<b>|.php,line=1,endLine=1,title=Parity%3A minimum-coverage::Again%0AAdd\\u000a::error::x",
    "Parity: 1 failed.",
    "",
  ]);
});
