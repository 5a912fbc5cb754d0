import assert from "node:assert/strict";
import { basename } from "node:path";
import { guardReportFolder, openStaging } from "../../src/record/staging.ts";
import { project } from "../project.ts";

const manifest = (mark) => ({ version: 1, kind: "parity-per-test-coverage", reports: [], mark });

Deno.test("S011-FR-006.a S011-FR-006.d the set is written beside its target, which it replaces only when published", async () => {
  using p = project({ "out/index.json": manifest("old"), "out/reports/old.json": "" });
  const names = new Set();
  for (const publishes of [false, true]) {
    using staging = await openStaging(p.path("out"), {});
    assert.match(staging.folder, new RegExp(`^${p.path("out")}\\.tmp-[0-9a-f]{12}$`));
    names.add(staging.folder);
    p.write({ [`${basename(staging.folder)}/index.json`]: manifest("new") });
    assert.equal(p.json("out/index.json").mark, "old");
    if (publishes) staging.publish();
  }
  assert.deepEqual([names.size, p.list(), p.list("out"), p.json("out/index.json").mark], [
    2,
    ["out"],
    ["index.json"],
    "new",
  ]);
});

Deno.test("the next run recovers from a kill at each step of a publication", async () => {
  const [old, staged] = [{ "out.parity-previous/index.json": manifest("old") }, {
    "out.tmp-0123456789ab/index.json": manifest("new"),
  }];
  const published = { "out/index.json": manifest("new") };
  const states = [[{ "out/index.json": manifest("old"), ...staged }, "old"], [{ ...old, ...staged }, "old"], [{
    ...old,
    ...published,
  }, "new"]];
  for (const [files, survivor] of states) {
    using p = project({ ...files, "out.tmp-mine/a": "" });
    (await openStaging(p.path("out"), {}))[Symbol.dispose]();
    assert.deepEqual([p.list(), p.json("out/index.json").mark], [["out", "out.tmp-mine"], survivor]);
  }
});

Deno.test("S011-FR-010.c only a missing or empty directory, or a report set, may be the target", async () => {
  using p = project({ file: "", ".parity/plugins/a.ts": "", "site/index.json": { name: "mine" } });
  Deno.symlinkSync("site", p.path("link"));
  const open = async (path) => (await openStaging(guardReportFolder(p.root, path), {}))[Symbol.dispose]();
  for (const path of [".", "/", Deno.env.get("HOME"), ".parity", ".parity/scratch", ".parity/plugins/new"]) {
    await assert.rejects(open(path), /Refusing unsafe report directory: /);
  }
  await assert.rejects(open("link"), { message: `Refusing symlink component in report directory: ${p.path("link")}` });
  await assert.rejects(open("file"), {
    message: `Report output path exists and is not a directory: ${p.path("file")}`,
  });
  for (const path of [".parity/plugins", "site"]) {
    await assert.rejects(open(path), { message: `Refusing to replace non-Parity directory: ${p.path(path)}` });
  }
  Deno.mkdirSync(p.path("empty"));
  await open("empty");
  assert.deepEqual(p.list(), [".parity", "empty", "file", "link", "site"]);
});
