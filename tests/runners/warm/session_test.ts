import assert from "node:assert/strict";
import { Session } from "../../../src/runners/warm/session.ts";
import { project } from "../../project.ts";

const SERVER = `say() { echo "$1" >>"$PARITY_EVENTS"; }
echo >>starts; eval "$2"; say '{"type":"ready"}'
until [ -f "$1/stop" ]; do
  if [ -f "$1/order.json" ]; then
    order=$(cat "$1/order.json"); rm "$1/order.json"
    case $order in *crash*) echo crashed; exit 1;; *hang*) ;; *) say '{"type":"answer","status":"pass","output":""}';; esac
  fi
  sleep 0.01
done
: >torn-down`;

function sessionIn({ root }, prologue = "") {
  const context = { scratch: root, signal: new AbortController().signal, settings: { timeoutSeconds: 300 } };
  return new Session(
    context,
    (folder, signal) => ({ command: ["sh", "-c", SERVER, "sh", folder, prologue], cwd: root, signal }),
  );
}

Deno.test("one process serves until it crashes or is late, and then another does", async () => {
  using p = project();
  await using session = sessionIn(p);
  const answers = [];
  for (const name of ["a", "b", "crash", "hang", "c"]) {
    const { status, output } = await session.ask({ name }, name === "hang" ? 0.05 : 300);
    answers.push(`${status} ${output}`.trim());
  }
  assert.deepEqual(answers, ["pass", "pass", "broken crashed", "late", "pass"]);
  assert.equal(p.read("starts").length, 3);
});

Deno.test("a process with a teardown is asked to stop, and one that never starts is broken", async () => {
  using p = project();
  const session = sessionIn(p, `say '{"type":"teardown"}'`);
  assert.equal((await session.ask({ name: "hang" }, 0.05)).status, "late");
  assert.ok(p.list().includes("torn-down"));
  assert.equal((await sessionIn(p, "exit 1").ask({}, 300)).status, "broken");
});
