import assert from "node:assert/strict";
import { BinaryContents } from "../../../src/runners/go/contents.ts";
import { splitFlags } from "../../../src/runners/go/flags.ts";
import { listPackages } from "../../../src/runners/go/packages.ts";
import { project } from "../../project.ts";
import { contextOf, outcomes } from "../results.ts";
import { observe } from "../sightings.ts";

const testIn = (name, imports, body, rest = "") =>
  `package ${name}\nimport ("testing"; ${imports})\n${rest}\nfunc Test${
    body[0].toUpperCase()
  }(t *testing.T) { ${body} }\n`;

Deno.test("a test depends on what is compiled into its binary, and on what the log shows", async () => {
  using p = project({
    "parity.yaml": "settings: { source_extension: .go, test_suffix: _test }\n" +
      "structure: [{ paths: { source: ., test: . } }]\ntest: { runner: go, args: [-trimpath] }",
    "go.mod": "module x\ngo 1.22\n",
    "base/base.go": 'package base\nimport "embed"\n//go:embed pages\nvar Pages embed.FS\nfunc One() int { return 1 }\n',
    "base/other.go": "//go:build never\n\npackage base\n",
    "base/pages/a.html": "",
    "base/pages/later/.keep": "",
    "app/app.go": 'package app\nimport "x/base"\nfunc Two() int { return base.One() + 1 }\n',
    "app/own.txt": "",
    "app/testdata/a": "",
    "app/app_test.go": testIn(
      "app",
      '"os"; _ "embed"',
      'Two(); os.ReadFile("testdata/a"); os.ReadDir("testdata"); os.Stat("no"); os.Getenv("NAME")',
      "//go:embed own.txt\nvar own string",
    ),
    "app/fails_test.go": testIn("app_test", '"os"', 'os.Open("missing"); t.Fail()'),
  });
  const run = await observe(p, { keepGoing: true });
  assert.deepEqual(Object.values(outcomes(run)), ["pass", "fail"], run.failures);
  const { "app/app_test.go": app, "app/fails_test.go": fails } = run.seen;
  assert.deepEqual(run.shared.files, ["go.work"]);
  assert.deepEqual(app.modules, ["app/app.go", "app/app_test.go", "app/fails_test.go", "base/base.go"]);
  assert.deepEqual(app.unmeasured, app.modules.slice(1));
  assert.deepEqual(app.files, [
    "app/own.txt",
    "app/testdata/a",
    "base/other.go",
    "base/pages/a.html",
    "go.mod",
    "go.sum",
  ]);
  assert.deepEqual(app.directories, ["app", "app/testdata", "base", "base/pages", "base/pages/later"]);
  assert.deepEqual([app.probes, app.variables, app.traces], [["app/no"], ["NAME"], ["modules", "reads"]]);
  assert.deepEqual([app.processes, app.connections, app.copiesEnvironment], [[], [], false]);
  assert.ok(fails.files.includes("app/missing"));
});

Deno.test("what the log misses is told from a package's imports and its start-up code", async () => {
  using p = project({
    "go.mod": "module x\ngo 1.22\n",
    "disk/disk.go": 'package disk\nimport "os"\nfunc Load() error { _, err := os.Open("a"); return err }\n',
    "early/a_test.go": testIn("early", '"x/disk"', "t.Log()", "var _ = disk.Load()"),
    "pure/a_test.go": testIn("pure", '"sort"', "t.Log()", "func init() { sort.Ints(nil) }"),
    "wide/a_test.go": testIn("wide", '"syscall"; _ "os/exec"; _ "net"', 'syscall.Getenv("A"); syscall.Environ()'),
  });
  const packages = await listPackages(contextOf(p), splitFlags([]));
  const contents = new BinaryContents(contextOf(p), []);
  await contents.list(packages);
  const [disk, early, pure, wide] = packages.map((found) => contents.of(found));
  assert.deepEqual([disk, early.logsAllReads, pure.logsAllReads, wide.logsAllReads], [undefined, false, true, false]);
  assert.deepEqual([wide.processes, wide.connections, wide.copiesEnvironment], [["os/exec"], ["net"], true]);
});

Deno.test("net/http counts as a connection only where one of its clients is named", async () => {
  const fileOf = (name, imports, code) =>
    `package ${name}\n${imports}\nimport "testing"\nvar _ = ${code}\nfunc TestA(*testing.T) {}`;
  using p = project({
    "go.mod": "module x\ngo 1.22\n",
    "alias/a_test.go": fileOf("alias", 'import web "net/http"', "web.Get"),
    "client/a_test.go": fileOf("client", 'import "net/http"', "http.DefaultClient"),
    "handler/a_test.go": fileOf(
      "handler",
      'import "net/http"\nimport (\n\t"net/http/httptest"\n)',
      "httptest.NewServer(http.NotFoundHandler())",
    ),
  });
  const packages = await listPackages(contextOf(p), splitFlags([]));
  const contents = new BinaryContents(contextOf(p), []);
  await contents.list(packages);
  assert.deepEqual(packages.map((found) => contents.of(found).connections), [["net/http"], ["net/http"], []]);
});
