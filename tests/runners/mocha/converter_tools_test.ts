import assert from "node:assert/strict";
import { join } from "node:path";
import { Converter } from "../../../src/runners/mocha/converter.ts";
import { nodeCommand } from "../../../src/runners/javascript/node_process.ts";
import { project } from "../../project.ts";
import { TOOLS } from "../oracle.ts";
import { SIGN } from "../projects.ts";

const NEVER = new AbortController().signal;
const C8 = join(TOOLS, "mocha-c8/node_modules/c8");

function start(made, folder, notices = []) {
  const { root } = made, stop = new AbortController();
  const scratch = Deno.makeTempDirSync({ dir: root });
  const context = { root, cwd: root, scratch, signal: stop.signal, notice: (line) => notices.push(line) };
  const converter = new Converter({ name: "c8", folder }, context);
  return Object.assign(converter, { [Symbol.asyncDispose]: () => (stop.abort(), converter.ended) });
}

async function linesOfSign(made, converter, number) {
  const raw = Deno.makeTempDirSync({ dir: made.root });
  const [program, ...args] = nodeCommand(["-e", `require("./sign.js").sign(${number})`], raw);
  await new Deno.Command(program, { args, cwd: made.root }).output();
  return (await converter.convert(raw, NEVER)).find(({ path }) => path.endsWith("/sign.js")).covered;
}

Deno.test("a cached conversion is reused only for a script that ran alike", async () => {
  using made = project({ "sign.js": SIGN, ".c8rc.json": { all: true, "check-coverage": true, branches: 50 } });
  await using converter = start(made, C8);
  assert.deepEqual((await converter.settings()).thresholds, [["lines", 90], ["branches", 50]]);
  const lines = await Promise.all([1, -1, 2].map((number) => linesOfSign(made, converter, number)));
  assert.deepEqual(lines, [[1, 2, 5, 6], [1, 2, 3, 4, 6], [1, 2, 5, 6]]);
  assert.deepEqual(await converter.unloaded(), [
    { path: made.path("sign.js"), executable: [1, 2, 3, 4, 5, 6], covered: [], entered: [] },
  ]);
});

Deno.test("a c8 with other internals converts each test anew, and says so", async () => {
  // The real c8, behind nothing but its public interface.
  using made = project({
    "sign.js": SIGN,
    "c8/lib/parse-args.js": `module.exports = require(${JSON.stringify(join(C8, "lib/parse-args.js"))});`,
    "c8/index.js": `exports.Report = (options) => ({
      getCoverageMapFromAllCoverageFiles: () => require(${
      JSON.stringify(C8)
    }).Report(options).getCoverageMapFromAllCoverageFiles(),
    });`,
  });
  const notices = [];
  await using converter = start(made, made.path("c8"), notices);
  assert.deepEqual(await linesOfSign(made, converter, 1), [1, 2, 5, 6]);
  assert.match(notices.join(), /converted anew/);
});

Deno.test("a converter that dies fails whatever is asked of it", async () => {
  using made = project({ ".c8rc.json": "{ oops" });
  await using converter = start(made, C8);
  const failure = { message: "Cannot convert coverage with c8", hint: /Invalid JSON config|JSON/ };
  await assert.rejects(converter.convert(made.root, NEVER), failure);
  await assert.rejects(converter.settings(), failure);
  await assert.rejects(converter.unloaded(), failure);
});
