import assert from "node:assert/strict";
import { folderSetUpBy, settingsFilesAround } from "../../src/impact/settings_files.ts";
import { project } from "../project.ts";

Deno.test("a manifest or a runner's config sets up its folder, and one above the project sets up all of it", () => {
  const paths = ["uv.lock", "web/vitest.config.mts", "../../pnpm-lock.yaml", "eslint.config.js", "data.json"];
  assert.deepEqual(paths.map(folderSetUpBy), ["", "web", "", undefined, undefined]);
  using p = project({
    "yarn.lock": "",
    "top/.git/x": "",
    "top/go.work": "",
    "top/a/.env": "",
    "top/a/web/deno.json": "",
  });
  assert.deepEqual(settingsFilesAround(p.path("top/a"), ["web"]), [".env", "web/deno.json", "../go.work"]);
});
