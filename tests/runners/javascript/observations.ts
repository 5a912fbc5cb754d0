// Reads what a runner observed, and holds every runner on Node to the same scenes.
import assert from "node:assert/strict";
import { projectPath } from "../../../src/system/paths.ts";
import { record } from "../oracle.ts";

/** Runs the tests. `seen` has each observation, with only the project's own paths; the shared one is under `all`. */
export async function observe(tree, options = {}) {
  const seen = {};
  const own = (paths = []) => paths.flatMap((path) => projectPath(tree.root, path) ?? []).sort();
  const onObservation = (test = "all", observation) => {
    assert.ok(test === "all" || "all" in seen, "what all share comes first");
    const paths = ["modules", "files", "directories", "probes", "unmeasured"].map((
      key,
    ) => [key, own(observation[key])]);
    const entered = Object.entries(observation.entered ?? {}).map(([path, lines]) => [own([path])[0], lines]);
    seen[test] = { ...observation, ...Object.fromEntries(paths), entered: Object.fromEntries(entered) };
  };
  return { ...await record(tree, { keepGoing: true, ...options, onObservation }), seen };
}

export function assertPassed({ passed, results }) {
  assert.ok(passed, results.map(({ output }) => output).join("\n"));
}

export function assertHas(actual, ...expected) {
  assert.deepEqual(expected.filter((item) => !actual.includes(item)), [], `missing from ${actual}`);
}

const READS = `
  fs.readFileSync("data/sync.txt");
  await new Promise((done) => fs.readFile(Buffer.from("data/callback.txt"), done));
  await fs.promises.readFile(builtin("url").pathToFileURL("data/absent.txt")).catch(() => {});
  await new Promise((done) => fs.createReadStream("data/stream.txt").on("close", done).resume());
  await (await fs.promises.open("data/open.txt")).close();
  const copy = fs.mkdtempSync(builtin("os").tmpdir() + "/copy-");
  fs.cpSync("tree", copy, { recursive: true });
  fs.rmSync(copy, { recursive: true });
  fs.writeFileSync("data/written.txt", "");
  fs.readdirSync("deep", { recursive: true });
  fs.opendirSync("data").closeSync();
  fs.existsSync("data/none");
  await fs.promises.stat("data/sync.txt");
  builtin("assert").equal(process.env.SHOP_ABSENT, undefined);
  "SHOP_ASKED" in process.env;
  const server = builtin("net").createServer((socket) => socket.end());
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  await new Promise((done) => builtin("net").connect(server.address().port, "127.0.0.1").on("close", done));
  server.close();`;

const LEAVES = `
  builtin("assert").deepEqual(Object.keys({ ...process.env }).filter((name) => /^PARITY_TRACE/.test(name)), []);
  builtin("assert").doesNotMatch(process.env.NODE_OPTIONS ?? "", /trace/);
  builtin("assert").match(String(() => "text"), /text/);
  builtin("child_process").execSync("true --password=secret");
  await new Promise((done) => new (builtin("worker_threads").Worker)("", { eval: true }).on("exit", done));
  const socket = builtin("os").tmpdir() + "/parity-nobody-" + process.pid;
  await new Promise((done) => builtin("net").connect(socket).on("error", done));`;

/** Three tests and their data. `head` defines `it` and `sign`. */
export function scenes(head) {
  const test = (body) =>
    `${head}\nconst builtin = (name) => process.getBuiltinModule(name), fs = builtin("fs");\n` +
    `it("runs", async () => {\n  sign(1);${body}\n});\n`;
  const data = ["sync", "callback", "stream", "open"].map((name) => `data/${name}.txt`);
  return {
    ...Object.fromEntries([...data, "tree/sub/leaf.txt", "deep/er/leaf.txt"].map((path) => [path, "text"])),
    "test/plain.test.js": test(""),
    "test/reads.test.js": test(READS),
    "test/leaves.test.js": test(LEAVES),
  };
}

/** `usual` is what the framework has each test depend on, beside its modules. */
export function assertScenes({ seen }, usual) {
  const [plain, reads, leaves] = ["plain", "reads", "leaves"].map((name) => seen[`test/${name}.test.js`]);
  assert.deepEqual(plain.traces, ["modules", "reads", "calls"]);
  assertHas(plain.modules, "src/sign.js", "test/plain.test.js");
  assert.ok(!plain.unmeasured.includes("src/sign.js"));
  assert.deepEqual(plain.entered["src/sign.js"], [1]);
  assert.deepEqual([...plain.files, ...plain.probes, ...plain.directories].filter((path) => !usual.test(path)), []);
  assert.deepEqual(plain.variables.filter((name) => !usual.test(name)), []);
  for (const quiet of [plain, reads, seen.all]) {
    assert.deepEqual([quiet.processes ?? [], quiet.connections ?? []], [[], []]);
    assert.ok(!quiet.copiesEnvironment && !quiet.inspectsSource && !quiet.checksTypes);
  }

  const more = (key) => reads[key].filter((name) => !usual.test(name));
  const data = ["absent", "callback", "open", "stream", "sync"].map((name) => `data/${name}.txt`);
  assert.deepEqual(more("files"), [...data, "tree/sub/leaf.txt"]);
  assert.deepEqual(more("directories"), ["data", "deep", "deep/er", "tree", "tree/sub"]);
  assertHas(more("probes"), "data/none", "data/sync.txt");
  assert.deepEqual(more("variables"), ["SHOP_ABSENT", "SHOP_ASKED"]);

  assert.deepEqual(leaves.processes, ["sh", "worker thread"]);
  assert.match(leaves.connections.join(), /parity-nobody/);
  assert.ok(leaves.copiesEnvironment && leaves.inspectsSource);
  assert.ok(!leaves.variables.includes("PATH"));
}
