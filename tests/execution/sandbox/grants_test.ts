import assert from "node:assert/strict";
import { grantedVariables, grantProblem, pathsOf, settingsProblem } from "../../../src/execution/sandbox/grants.ts";
import { variables } from "./kit.ts";

Deno.test("a grant that a sandbox cannot enforce is refused by its key, unless Deno enforces it", () => {
  const refused = [{ net: ["a.test"] }, { read: false }, { read: ["data"] }, { run: false }, { sys: [] }, {
    ffi: false,
  }];
  for (const permissions of refused) {
    assert.ok(grantProblem(permissions, {}).startsWith(`test.permissions.${Object.keys(permissions)} cannot be`));
    assert.equal(grantProblem(permissions, { hasDenoFlags: true }), undefined);
  }
  const granted = { read: ["./", "../data"], write: ["build"], net: [], env: ["TZ"], run: false, sys: true, ffi: true };
  assert.equal(grantProblem(granted, { knowsPrograms: true }), undefined);
});

Deno.test("an engine needs exactly one of image and dockerfile, and bubblewrap neither", () => {
  assert.match(settingsProblem({ backend: "podman" }), /needs an "image" or a "dockerfile" for podman/);
  assert.match(settingsProblem({ backend: "auto", image: "a", dockerfile: "b" }), /both/);
  assert.match(settingsProblem({ backend: "bubblewrap", image: "a" }), /bubblewrap cannot use/);
  assert.match(settingsProblem({ backend: "docker", image: "--privileged" }), /not an image's name/);
  for (const settings of [{ backend: "auto" }, { backend: "bubblewrap" }, { backend: "docker", dockerfile: "D" }]) {
    assert.equal(settingsProblem(settings), undefined);
  }
});

Deno.test("variables are granted by name, by prefix or all, and paths start at the project or at home", () => {
  using _ = variables({ HOME: "/h", APP_A: "1", APP_B: "2", TOKEN: "3" });
  const own = { HOME: "/own" };
  assert.deepEqual(grantedVariables({}, own), own);
  assert.deepEqual(grantedVariables({ env: ["APP_*", "HOME", "UNSET"] }, own), { HOME: "/h", APP_A: "1", APP_B: "2" });
  assert.partialDeepStrictEqual(grantedVariables({ env: true }, own), { HOME: "/own", TOKEN: "3" });
  assert.deepEqual(pathsOf({ read: ["a", "~/b", "/c", "~d"] }, "read", "/p"), ["/p/a", "/h/b", "/c", "/p/~d"]);
});
