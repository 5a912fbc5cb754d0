import assert from "node:assert/strict";
import { record } from "../oracle.ts";
import { outcomes } from "../results.ts";
import { testFailures, withEmptyFilter } from "./failures.ts";
import { phpTest, shop } from "./shop.ts";

testFailures("forking", {});

Deno.test("any number of workers gives the same bytes, and so does a rerun of one file", async () => {
  using p = shop();
  const published = async (options) => {
    const run = await record(p, options);
    const names = ["index.json", ...p.list(".parity/per-test/reports").map((name) => `reports/${name}`)];
    return { run, bytes: names.map((name) => p.read(`.parity/per-test/${name}`)) };
  };
  const { bytes } = await published({ workers: 1 });
  assert.deepEqual((await published({ workers: 3 })).bytes, bytes);
  const rerun = await published({ paths: ["tests/CartTest.php"] });
  assert.deepEqual(outcomes(rerun.run), { "tests/CartTest.php": "pass" });
  assert.deepEqual(rerun.bytes, bytes);
});

Deno.test("forking: a run that wrote no coverage is an error, with PHPUnit's warning", async () => {
  using p = withEmptyFilter({});
  const { passed, results } = await record(p);
  assert.equal(passed, false);
  assert.match(results[0].output, /Incorrect filter configuration[^]*PHPUnit wrote no coverage/);
});

Deno.test("workers that run at once have different ids", async () => {
  const meeting = (own, other) =>
    phpTest(own, `file_put_contents("${own}", getenv("PARITY_WORKER_ID")); while (!is_file("${other}")) usleep(9000);`);
  using p = shop({ files: { ...meeting("ATest", "BTest"), ...meeting("BTest", "ATest") } });
  await record(p, { workers: 2, paths: ["tests/ATest.php", "tests/BTest.php"] });
  assert.deepEqual([p.read("ATest"), p.read("BTest")].sort(), ["1", "2"]);
});
