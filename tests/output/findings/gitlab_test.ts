import assert from "node:assert/strict";
import { formatGitlab } from "../../../src/output/findings/gitlab.ts";
import { VERDICT } from "./verdict.ts";

Deno.test("findings have GitLab's keys, and fingerprints that differ but outlast a changed figure", () => {
  const [{ fingerprint, ...first }, second] = JSON.parse(formatGitlab(VERDICT));
  assert.deepEqual(first, {
    description: "50% is low. Add\n::error::x",
    check_name: "minimum-coverage",
    severity: "major",
    location: { path: "app/a,<b>|.php", lines: { begin: 3, end: 4 } },
  });
  assert.notEqual(fingerprint, second.fingerprint);
  const later = JSON.parse(JSON.stringify(VERDICT).replace("50%", "60%"));
  assert.equal(JSON.parse(formatGitlab(later))[0].fingerprint, fingerprint);
});
