import assert from "node:assert/strict";
import { depInfoOf } from "../../../src/runners/cargo/dep_info.ts";
import { project } from "../../project.ts";

Deno.test("dep-info is found by an artifact's hash, or by its name where cargo has linked it", () => {
  const hash = "0123456789abcdef";
  using p = project({
    [`deps/my_app-${hash}.d`]: "/out: a.rs b\\ c\n\na.rs:\nb\\ c:\n\n# env-dep:SET=x:\n# env-dep:UNSET\n",
    [`deps/my_app_two-${hash}.d`]: "other.rs:\n",
  });
  const of = (file) => depInfoOf({ filenames: [p.path(file)], target: { name: "my-app" } }, "/base");
  const expected = { paths: ["/base/a.rs", "/base/b c"], variables: ["SET", "UNSET"] };
  assert.deepEqual([of(`deps/libmy_app-${hash}.rlib`), of("my-app"), of("else/my-app")], [
    expected,
    expected,
    undefined,
  ]);
});
