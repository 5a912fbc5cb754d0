import assert from "node:assert/strict";
import { findPackage, installCommand, requirePackage } from "../../../src/runners/javascript/project_install.ts";
import { project } from "../../project.ts";

Deno.test("the nearest install of a package wins, and a hoisted one is found from a sub-package", () => {
  using tree = project({
    "node_modules/tool/package.json": { version: "10.2.0" },
    "packages/old/node_modules/tool/package.json": { version: "9.0.1" },
    "packages/new/package.json": {},
  });
  assert.equal(findPackage(tree.path("packages/old"), "tool").version, "9.0.1");
  assert.deepEqual(requirePackage(tree.path("packages/new"), "tool"), {
    folder: tree.path("node_modules/tool"),
    version: "10.2.0",
    major: 10,
  });
});

Deno.test("a linked package is given by its real folder, from which its own dependencies are found", () => {
  const store = "node_modules/.pnpm/tool@1.0.0/node_modules";
  using tree = project({
    [`${store}/tool/package.json`]: { version: "1.0.0" },
    [`${store}/@scope/inner/package.json`]: { version: "2.0.0" },
  });
  Deno.symlinkSync(tree.path(`${store}/tool`), tree.path("node_modules/tool"));
  assert.equal(findPackage(tree.root, "@scope/inner"), undefined);
  assert.equal(findPackage(findPackage(tree.root, "tool").folder, "@scope/inner").major, 2);
});

Deno.test("a missing package is an error whose hint installs it with its companions", () => {
  using tree = project({ "yarn.lock": "" });
  assert.throws(() => requirePackage(tree.root, "absent-tool", ["absent-driver"]), {
    name: "ParityError",
    message: `Cannot find the package "absent-tool" in node_modules of ${tree.root} or of a folder above it`,
    hint: "Install it with: yarn add -D absent-tool absent-driver",
  });
});

Deno.test("the install command is that of the nearest declared or locked package manager", () => {
  for (
    const [files, from, command] of [
      [{}, ".", "npm install -D x"],
      [{ "bun.lock": "" }, ".", "bun add -d x"],
      [{ "pnpm-lock.yaml": "" }, ".", "pnpm add -D x"],
      [{ "pnpm-workspace.yaml": "" }, ".", "pnpm add -D -w x"],
      [{ "pnpm-workspace.yaml": "", "web/package.json": {} }, "web", "pnpm add -D x"],
      [{ "yarn.lock": "", "web/package-lock.json": {} }, "web", "npm install -D x"],
      [{ "package-lock.json": {}, "package.json": { packageManager: "yarn@4.1.0" } }, ".", "yarn add -D x"],
    ]
  ) {
    using tree = project(files);
    assert.equal(installCommand(tree.path(from), ["x"]), command);
  }
});
