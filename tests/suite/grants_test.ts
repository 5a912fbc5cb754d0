import assert from "node:assert/strict";
import { excessOf, widened } from "../../src/suite/grants.ts";

Deno.test("a case may ask only for what lies within the config's grants", () => {
  const granted = { read: ["data"], env: ["APP_*", "TZ"], net: ["localhost", "db:5432"], run: ["git"], sys: true };
  const within = { read: ["data/a", "/p/data"], env: ["APP_X", "TZ"], net: ["localhost:80"], sys: true, ffi: false };
  assert.deepEqual(excessOf(within, granted, "/p"), []);
  const beyond = { read: ["data/..", "data2", "data/a,/etc"], env: ["*"], net: ["db"], run: true, write: ["data"] };
  assert.deepEqual(excessOf(beyond, granted, "/p"), [
    ...['read "data/.."', 'read "data2"', 'read "data/a,/etc"', 'env "*"', 'net "db"', "run", 'write "data"'],
  ]);
});

Deno.test("widening adds an item to each kind that is not granted whole", () => {
  assert.deepEqual(widened({ read: true, env: ["A"], run: ["x"] }, { read: "s", env: "B", net: "n" }), {
    ...{ read: true, env: ["A", "B"], run: ["x"], net: ["n"] },
  });
});
