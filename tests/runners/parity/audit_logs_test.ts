import assert from "node:assert/strict";
import { AuditLogs } from "../../../src/runners/parity/audit_logs.ts";
import { project } from "../../project.ts";

Deno.test("the workers' traces are joined, and one that is lost leaves none", () => {
  using p = project();
  const logs = new AuditLogs(p.path("audit"));
  const trace = (name) => `{"value":"PARITY started "}\n{"value":"${name}"}\n`;
  for (const name of "ab") Deno.writeTextFileSync(logs.next(), `{"value":"socket"}\n${trace(name)}`);
  logs.join();
  assert.equal(p.read("audit"), trace("a") + trace("b"));
  Deno.writeTextFileSync(logs.next(), '{"value":"c"}\n');
  logs.join();
  assert.equal(p.read("audit"), "");
});
