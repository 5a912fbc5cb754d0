import assert from "node:assert/strict";
import { survey } from "../../../src/execution/sandbox/survey.ts";
import { machine, makePipe } from "./kit.ts";

Deno.test("links lead a sandbox to installed packages, and to nothing else", () => {
  const files = [
    "original/node_modules/a/x",
    "original/.venv/pyvenv.cfg",
    "original/vendor/autoload.php",
    "sibling/package.json",
  ];
  const more = [
    "project/web/node_modules/@s/keep",
    "project/build/keep",
    "planted/node_modules/x",
    "node_modules/hoisted",
  ];
  using m = machine(Object.fromEntries([...files, ...more].map((name) => [name, ""])));
  const links = {
    "node_modules": "original/node_modules",
    ".venv": "original/.venv",
    "vendor": "original/vendor",
    "web/node_modules/@s/sibling": "sibling",
    "web/node_modules/keys": "home/.ssh",
    "src/keys": "home/.ssh",
    "build/node_modules": "planted/node_modules",
  };
  for (const [link, target] of Object.entries(links)) Deno.symlinkSync(m.path(target), m.path(`project/${link}`));
  makePipe(m.path("project/src/pipe"));
  const { packages, channels } = survey(m.root, [m.path("project/build")]);
  const expected = ["node_modules", "original/node_modules", "original/.venv", "original/vendor", "sibling"];
  assert.deepEqual(new Set(packages.map(({ path }) => path)), new Set(expected.map(m.path)));
  assert.deepEqual(channels, [m.path("project/src/pipe")]);
});
