import assert from "node:assert/strict";
import { writeWorker } from "../../src/suite/worker_program.ts";
import { suite } from "./suites.ts";

Deno.test("a worker is granted its socket, its id and the permissions of its cases, and nothing else", () => {
  using p = suite({}, { permissions: { read: ["data"], net: ["example.test"] } });
  const order = { workerId: 1, files: ['a"b_test.ts'], permissions: undefined };
  const channel = { address: { path: "/s" }, grants: { read: "/s", write: "/s", net: "unix:/s" } };
  const grants = (place, order) =>
    writeWorker(p.place.scratch, channel, place, order).filter((word) => word.startsWith("--allow")).sort();
  const [env, imports, ...rest] = grants(p.place, order);
  assert.deepEqual([env, ...rest], [
    ...[
      "--allow-env=PARITY_WORKER_ID",
      "--allow-net=example.test,unix:/s",
      "--allow-read=./data,/s",
      "--allow-write=/s",
    ],
  ]);
  assert.match(imports, /^--allow-import=deno.land:443,.*,example.test$/);
  assert.match(
    p.read(".scratch/entry.js"),
    /^\["a\\"b_test.ts"\]: async \(\) => \(import\("file:.*a%22b_test.ts"\)\),$/m,
  );
  assert.deepEqual(grants({ ...p.place, permissions: { net: true } }, { ...order, permissions: { env: true } }), [
    ...["--allow-env", "--allow-import", "--allow-net=unix:/s", "--allow-read=/s", "--allow-write=/s"],
  ]);
});
