import assert from "node:assert/strict";
import { loadConfig } from "../../src/config/load.ts";
import { manualEdges, standingOrders } from "../../src/impact/project.ts";
import { till } from "../till.ts";

Deno.test("Parity's own files are no inputs, while declared ones count wherever they lie", () => {
  const own = [
    "parity-baseline.json",
    "out/index.json",
    "out.tmp-1/index.json",
    "clover.xml",
    "s1/shard.json.gz",
    "s1/index.json",
  ];
  const files = Object.fromEntries(
    [...own, "outer.txt", "cache/CACHEDIR.TAG", "cache/a.sql"].map((path) => [path, ""]),
  );
  using p = till({ files, config: { impact: { inputs: { "tests/tax*": "cache/*.sql" } } } });
  Deno.symlinkSync(p.path("src"), p.path("link"));
  using project = p.open({ output: "out", files: ["extra"] });
  const others = [...project.snapshot.files].filter((path) => !/^(src|tests)\//.test(path));
  assert.deepEqual(others.sort(), ["cache/a.sql", "extra", "link", "log/ran", "outer.txt", "run.sh"]);
  assert.deepEqual([project.isIgnored("log/ran"), project.isIgnored("run.sh")], [true, false]);
  assert.deepEqual(standingOrders(project.config, { quarantine: ["a*"] })("a.py::doctest"), ["is quarantined"]);
  assert.deepEqual(project.links, ["link\0/src"]);
  const edgesOf = manualEdges(loadConfig({ config: p.config }));
  assert.deepEqual([edgesOf("tests/tax.py::doctest")[0]("cache/a.sql"), edgesOf("tests/ship.py")], [true, []]);
});
