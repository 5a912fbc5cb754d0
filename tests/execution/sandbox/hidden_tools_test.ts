import assert from "node:assert/strict";
import { linesOf, machine } from "./kit.ts";

Deno.test("a hidden folder shows its stand-in and its exceptions, and nothing by PATH, a grant or a later save", async () => {
  using m = machine({
    ...{ "real/local.txt": "SECRET\n", "real/bin/tool": "SECRET\n", "real/a.txt": "SECRET\n" },
    ...{ "real/node_modules/dep.js": "package\n", "real/node_modules/.cache/bundle": "SECRET\n" },
    ...{ "real/.npmrc": "token=SECRET\n", "stand-in/.npmrc": "token=SECRET\n" },
    ...{ "stand-in/a.txt": "stand-in\n", "stand-in/node_modules/.keep": "" },
  }, (made) => ({ PATH: `${made.path("real/bin")}:/usr/bin:/bin` }));
  const hidden = { path: m.path("real"), standIn: m.path("stand-in"), except: [m.path("real/node_modules")] };
  const run = await m.open({ hidden, readable: [m.path("real"), m.path("real/local.txt")] });
  m.write({ "real/later.txt": "SECRET\n" });
  assert.deepEqual(linesOf(await run(`find ${m.path("real")} -type f -exec cat {} + | sort`)), ["package", "stand-in"]);
});
