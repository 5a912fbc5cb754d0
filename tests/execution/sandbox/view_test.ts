import assert from "node:assert/strict";
import { accessTo, arranged } from "../../../src/execution/sandbox/mounts.ts";
import { viewOf } from "../../../src/execution/sandbox/view.ts";
import { machine } from "./kit.ts";

Deno.test("even a grant of the whole project leaves git, Parity's state and the reports read-only", () => {
  const files = [
    "project/.git/HEAD",
    "project/reports/index.json",
    "project/node_modules/a/x",
    "data/x",
    "downloads/x",
  ];
  using m = machine(Object.fromEntries(files.map((name) => [name, ""])));
  const borrowed = { [`${m.scratch}/npm`]: m.path("downloads") };
  const places = { root: m.root, writable: [m.scratch], guarded: [m.path("project/reports")], borrowed };
  const mounts = arranged(viewOf(places, { write: true, read: [".", "../data"] }).mounts);
  const access = (name) => accessTo(m.path(`project/${name}`), mounts);
  assert.deepEqual(["src", ".parity/scratch/x"].map(access), ["write", "write"]);
  assert.deepEqual([".git/hooks", ".parity/plugins", "reports", "../data"].map(access), Array(4).fill("read"));
  assert.ok(mounts.some(({ kind, path }) => kind === "temporary" && path.endsWith("node_modules/.vite-temp")));
  assert.ok(mounts.some(({ source }) => source === m.path("downloads")));
});

Deno.test("a grant behind a link or of Parity's state is refused, and so is the home folder as a project", () => {
  using m = machine();
  Deno.symlinkSync(m.path("home"), m.path("project/out"));
  const view = (write, root = m.root) => viewOf({ root, writable: [] }, { write });
  assert.throws(() => view(["out/new"]), /test\.permissions\.write: it lies behind a link/);
  assert.throws(() => view([".parity/plugins"]), /belongs to Parity or to git/);
  assert.throws(() => view([], m.path("home")), /all of the home folder/);
  assert.throws(() => view(["/"]), /Cannot grant "\/"/);
  assert.deepEqual(view(["/dev/null", "/proc"]).mounts, view([]).mounts);
  view(["build/new"]);
  assert.deepEqual([m.list("project/build"), m.list("home")], [["new"], [".ssh"]]);
});

Deno.test("each project of a monorepo has its credentials hidden, and a fixture has not", () => {
  const files = ["web/package.json", "web/.env", "api/pyproject.toml", "api/.pypirc", "api/fixtures/.env"];
  using m = machine(Object.fromEntries(files.map((name) => [`project/${name}`, "TOKEN=x"])));
  const { hidden } = viewOf({ root: m.root, writable: [] }, {});
  assert.deepEqual(hidden.toSorted(), ["project/api/.pypirc", "project/web/.env"].map(m.path));
});
