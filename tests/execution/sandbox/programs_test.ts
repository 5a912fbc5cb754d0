import assert from "node:assert/strict";
import { onlyPrograms } from "../../../src/execution/sandbox/programs.ts";
import { machine } from "./kit.ts";

Deno.test("the chosen programs stay in any version, and a real one replaces its wrapper", () => {
  const names = ["shims/snake3", "real/snake3", "real/snake3.12", "real/other"];
  using m = machine(Object.fromEntries(names.map((name) => [name, ""])), ({ path }) => ({
    PATH: ["shims", "real", "project"].map(path).join(":"),
  }));
  const mounts = onlyPrograms(["snake", m.path("real/snake3")], m.root);
  const own = (kind) =>
    mounts.filter((mount) => mount.kind === kind && mount.path.startsWith(m.path(""))).map(({ path }) => path);
  assert.deepEqual(own("emptied"), ["shims", "real"].map(m.path));
  assert.deepEqual(own("read").sort(), names.slice(0, 3).map(m.path).sort());
  assert.deepEqual(mounts.at(-1), { kind: "link", path: m.path("shims/snake3"), target: m.path("real/snake3") });
});
