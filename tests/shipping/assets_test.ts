import assert from "node:assert/strict";
import { releaseAssets } from "../../scripts/shipping/assets.ts";
import { TARGETS } from "../../scripts/shipping/program.ts";
import { readText } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";
import { execute, programs, TAG } from "./release.ts";

const RELEASES = "https://host.invalid/releases/download";
const script = (name, ...args) => execute([Deno.execPath(), "run", "-A", `${REPOSITORY}/scripts/${name}.ts`, ...args]);

Deno.test("a release has each program, both installers and the schema, with sums that sha256sum accepts", async () => {
  using p = programs();
  assert.equal((await script("pack_release", p.root, p.path("assets"), `${RELEASES}/${TAG}`)).code, 0);
  const { code, output } = await execute(["sha256sum", "--check", "--strict", "SHA256SUMS"], { cwd: p.path("assets") });
  assert.equal(code, 0, output);
  assert.deepEqual([...output.match(/.+(?=: OK)/g), "SHA256SUMS"].sort(), p.list("assets"));
  assert.equal(p.list("assets").length, TARGETS.length + 4);
});

Deno.test("a release is refused for another tag, an address that is not plain, or a missing program", () => {
  using p = programs();
  assert.throws(() => releaseAssets(p.root, `${RELEASES}/v0.0.1`), /Cannot release v0\.0\.1: deno\.json has/);
  assert.throws(() => releaseAssets(p.root, `${RELEASES}'/${TAG}`), /not a plain URL/);
  Deno.removeSync(p.path("parity-aarch64-apple-darwin"));
  assert.throws(() => releaseAssets(p.root, `${RELEASES}/${TAG}`), /without .*aarch64-apple-darwin/);
});

Deno.test("the release workflow builds every target, with the Deno that CI tests", () => {
  const workflow = readText(`${REPOSITORY}/.github/workflows/release.yml`);
  assert.deepEqual(workflow.match(/(?<={ target: )[^,]+/g), TARGETS);
  const [tested] = readText(`${REPOSITORY}/scripts/tools/deno.sh`).match(/(?<=deno@)[\d.]+/);
  assert.equal(workflow.match(/DENO_VERSION: (.*)/)[1], tested);
});

Deno.test("the smoke test is skipped without a program, and fails with a missing or a false one", async () => {
  assert.match((await script("smoke")).output, /^Skipped/);
  for (const program of ["dist/parity-*", "/bin/true"]) assert.equal((await script("smoke", program)).code, 1);
});

Deno.test("compile names the targets when it is given another", async () => {
  const { code, output } = await script("compile", "--target", "amiga");
  assert.equal(code, 2);
  assert.match(output, /Cannot compile for "amiga"[^]*aarch64-apple-darwin/);
});
