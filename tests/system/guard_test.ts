import assert from "node:assert/strict";
import { dirname } from "node:path";
import { guardPath } from "../../src/system/guard.ts";
import { homeFolder } from "../../src/system/paths.ts";
import { project } from "../project.ts";

const PURPOSE = { unsafe: "thing path", linked: "thing" };

Deno.test("S011-FR-017.a roots, the home directory and .parity itself are unsafe", () => {
  using p = project();
  for (
    const path of [".", "a/..", dirname(p.root), "/", Deno.realPathSync(homeFolder()), ".parity/", ".parity/plugins/a"]
  ) {
    assert.throws(() => guardPath(p.root, path, PURPOSE), /^ParityError: Refusing unsafe thing path: \//, path);
  }
  assert.equal(guardPath(p.root, ".parity/a", PURPOSE), p.path(".parity/a"));
});

Deno.test("S011-FR-017.d a link is refused at any component", () => {
  using p = project({ "real/file": "" });
  Deno.symlinkSync("real", p.path("link"));
  Deno.symlinkSync("gone", p.path("broken"));
  Deno.symlinkSync(".", p.path("self"));
  for (const path of ["link", "link/file", "link/new/deep", "broken", "self/new"]) {
    assert.throws(() => guardPath(p.root, path, PURPOSE), {
      message: `Refusing symlink component in thing: ${p.path(path)}`,
    });
  }
});

Deno.test("a link on the way to the project is no reason to refuse", () => {
  using p = project({ "private/app/a": "" });
  Deno.symlinkSync("private", p.path("tmp"));
  const root = p.path("private/app");
  assert.equal(guardPath(root, p.path("tmp/app/out"), PURPOSE), `${root}/out`);
  assert.throws(() => guardPath(root, p.path("tmp/app"), PURPOSE), /Refusing unsafe/);
});
