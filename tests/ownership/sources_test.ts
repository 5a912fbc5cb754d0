import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { project } from "../project.ts";
import { warnings } from "../shop.ts";

/** Each source's owners, or the test that it lacks. */
function discover(settings, structure, paths, options = {}) {
  using p = project({ ...Object.fromEntries(paths.map((path) => [path, ""])), "parity.yaml": { settings, structure } });
  const sources = discoverSources(loadConfig({ config: p.config }), options).flatMap(({ sources }) => sources);
  return Object.fromEntries(sources.map(({ path, test, owners }) => [path, owners.length > 0 ? owners : test]));
}
const from = (source, test, more = {}) => ({ paths: { source, test }, ...more });

Deno.test("a prefix and exclusions fit pytest", () => {
  const structure = from("pkg", "tests", { exclude: ["**/__init__.py", "gen"] });
  const paths = [
    "pkg/__init__.py",
    "pkg/a/__init__.py",
    "pkg/a/tax.py",
    "pkg/cart.py",
    "pkg/gen/x.py",
    "tests/test_cart.py",
  ];
  assert.deepEqual(discover({ source_extension: ".py", test_prefix: "test_" }, [structure], paths), {
    "pkg/a/tax.py": "tests/a/test_tax.py",
    "pkg/cart.py": ["tests/test_cart.py"],
  });
});

Deno.test("tests among the sources are not sources, even those that own none", () => {
  const settings = { source_extension: ".ts", test_suffix: ".test" };
  assert.deepEqual(discover(settings, [from("src", "src")], ["src/a.ts", "src/a.test.ts", "src/flow.test.ts"]), {
    "src/a.ts": ["src/a.test.ts"],
  });
  assert.deepEqual(discover(settings, [from(".", "test")], ["a.ts", "test/helper.ts"]), { "a.ts": "test/a.test.ts" });
  assert.deepEqual(discover({}, [from("app", "tests")], ["app/AbTest.php"]), {
    "app/AbTest.php": "tests/AbTestTest.php",
  });
});

Deno.test("a list, a glob or a file map gives several owners, and each structure has its own language", () => {
  const structure = [
    from("pkg", "pkg", {
      settings: { source_extension: ".py" },
      test_pattern: ["{dir}/tests/test_{name}.py", "{dir}/tests/test_{name}_*.py"],
    }),
    from("web", "web", {
      settings: { source_extension: [".ts", ".tsx"] },
      file_map: { "./a.tsx": ["one.ts", "two.ts"] },
    }),
  ];
  const paths = [
    "pkg/x.py",
    "pkg/tests/test_x.py",
    "pkg/tests/test_x_io.py",
    "pkg/tests/test_xy.py",
    "web/a.tsx",
    "web/one.ts",
    "web/two.ts",
  ];
  assert.deepEqual(discover({}, structure, paths), {
    "pkg/x.py": ["pkg/tests/test_x.py", "pkg/tests/test_x_io.py"],
    "web/a.tsx": ["web/one.ts", "web/two.ts"],
  });
});

Deno.test("a structure that finds nothing says so, and one that cannot pair is refused", () => {
  const { all, onWarning } = warnings();
  discover({}, [], [], { onWarning });
  discover({}, [from("gone/", "t"), from("src", "t")], ["src/a.ts"], { onWarning });
  assert.deepEqual(all, [
    "No structure entries in parity.yaml.",
    "Source path does not exist: gone/",
    "No source in src ends in .php. Check source_extension and exclude.",
  ]);
  assert.throws(() => discover({ test_suffix: "" }, [from("a", "a")], ["a/b.php"]), /makes each source its own test/);
});

Deno.test("a backslash in a file's name is part of the name, and a file map that names no source is pointed out", () => {
  const { all, onWarning } = warnings();
  const structure = from("app", "t", { file_map: { "app/a.php": "x" } });
  assert.deepEqual(discover({}, [structure], ["app/a\\b.php", "t/a\\bTest.php"], { onWarning }), {
    "app/a\\b.php": ["t/a\\bTest.php"],
  });
  assert.match(all.join(), /file_map in parity\.yaml names "app\/a\.php"/);
});

Deno.test("a glob does not take the test of a source with a longer name, and installed packages are no sources", () => {
  const structure = from("s", "s", { test_pattern: ["{name}.test.ts", "{name}.*.test.ts"] });
  const paths = [
    "s/user.ts",
    "s/user.service.ts",
    "s/user.service.test.ts",
    "s/user.io.test.ts",
    "s/node_modules/a.ts",
  ];
  assert.deepEqual(discover({ source_extension: ".ts" }, [structure], paths), {
    "s/user.service.ts": ["s/user.service.test.ts"],
    "s/user.ts": ["s/user.io.test.ts"],
  });
});

Deno.test("under cargo, a source with inline tests owns itself", () => {
  const config = {
    settings: { source_extension: ".rs", test_suffix: "" },
    structure: [from("src", "tests")],
    test: { runner: "cargo" },
  };
  using p = project({ "parity.yaml": config, "src/a.rs": "#[test]\nfn t() {}", "tests/a.rs": "", "src/b.rs": "" });
  const [{ sources }] = discoverSources(loadConfig({ config: p.config }));
  assert.deepEqual(sources.map(({ owners }) => owners), [["tests/a.rs", "src/a.rs"], []]);
});
