import assert from "node:assert/strict";
import { parity } from "../cli.ts";
import { measuredShop } from "../shop.ts";

Deno.test("report and serve take their options, and a port must be one", async () => {
  using p = measuredShop();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  assert.equal((await parity(p, "report", "--format=json")).json().sources, 2);
  assert.match((await parity(p, "serve", `--port=${taken.addr.port}`)).stderr, /Cannot listen on 127\.0\.0\.1/);
  for (const port of ["65536", "-1", "http", ""]) assert.equal((await parity(p, "serve", `--port=${port}`)).code, 2);
});
