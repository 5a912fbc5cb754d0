// Proves that no change rules out a way of shipping: from a URL, or as one compiled program.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { launch, outputOf } from "../src/execution/launch.ts";
import { isFile, listFiles, readText, remove } from "../src/system/files.ts";

const REPOSITORY = dirname(import.meta.dirname!);
/** Workers start from a URL, which `deno compile` cannot follow. */
const WORKERS = listFiles(join(REPOSITORY, "src")).filter((path) => path.endsWith("_worker.ts")).map((path) =>
  `src/${path}`
);
const COMPILE = ["compile", "-A", "--exclude-unused-npm", ...WORKERS.map((path) => `--include=${path}`)];

async function run(command: string[], cwd = REPOSITORY, env: Record<string, string> = {}): Promise<string> {
  const { signal } = new AbortController();
  const exit = await launch({ command, cwd, env: { NO_COLOR: "1", ...env }, signal, outputLimit: 2 ** 26 });
  assert.equal(exit.code, 0, `${command.join(" ")}\n${outputOf(exit)}`);
  return command.includes("--json") ? exit.stdout : outputOf(exit);
}

const deno = (...args: string[]): string[] => [Deno.execPath(), ...args];

/** Runs the demo, and a check that needs a grammar, from copies that lie outside the repository. */
async function runSamples(parity: string[], scratch: string, env: Record<string, string> = {}): Promise<void> {
  cpSync(join(REPOSITORY, "fixtures/demo"), join(scratch, "demo"), { recursive: true });
  cpSync(join(REPOSITORY, "fixtures/cases/check/link-valid-php-accepted"), join(scratch, "links"), { recursive: true });
  assert.match(await run([...parity, "test"], join(scratch, "demo"), env), /2 sources: 2 passed/);
  assert.match(await run([...parity, "check"], join(scratch, "links"), env), /4 sources: 4 passed/);
}

const CHECKS: Record<string, (scratch: string) => Promise<string | void> | void> = {
  "the lock file names no registry"() {
    assert.doesNotMatch(readText(join(REPOSITORY, "deno.lock")), /"tarball"/);
  },

  async "every import resolves"() {
    const { modules } = JSON.parse(await run(deno("info", "--json", "cli.ts")));
    assert.deepEqual(modules.filter((module: object) => "error" in module), []);
  },

  async "the demo runs from a URL, with an empty cache"(scratch) {
    await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = join(REPOSITORY, new URL(url).pathname);
      return isFile(path)
        ? new Response(readText(path), { headers: { "content-type": "text/plain" } })
        : new Response(null, { status: 404 });
    });
    await runSamples(deno("run", "-A", `http://127.0.0.1:${server.addr.port}/cli.ts`), scratch, {
      DENO_DIR: join(scratch, "cache"),
    });
  },

  async "a compiled program would hold every worker and grammar"(scratch) {
    // With Deno itself as the runtime, the output is of no use, but the list of embedded files is real.
    const tree = await run(deno(...COMPILE, `--output=${join(scratch, "stand-in")}`, "cli.ts"), REPOSITORY, {
      DENORT_BIN: Deno.execPath(),
    });
    const embedded = tree.slice(tree.indexOf("Embedded Files"));
    for (const name of ["tree-sitter-wasm", "web-tree-sitter", "saxes"]) {
      assert.ok(embedded.includes(name), `${name}\n${embedded}`);
    }
    for (const path of WORKERS) {
      // A folder whose files are all there is listed as `name/*`.
      const listings = [basename(path), ...dirname(path).split("/").map((folder) => ` ${folder}/*`)];
      assert.ok(listings.some((listing) => embedded.includes(listing)), `${path}\n${embedded}`);
    }
    assert.ok(!embedded.includes("fast-check"), embedded);
  },

  async "a bundle passes the end-to-end tests with no cache and no network"(scratch) {
    const bundle = join(scratch, "parity.js");
    await run(deno("bundle", `--output=${bundle}`, "cli.ts"));
    const env = { PARITY_BUNDLE: bundle };
    await run(deno("test", "-A", "--no-check", "tests/end_to_end"), REPOSITORY, env);
  },

  async "a compiled program runs the demo"(scratch) {
    if (!Deno.args.includes("--binary")) return "not run: pass --binary where Deno can download its denort runtime";
    await run(deno(...COMPILE, `--output=${join(scratch, "parity")}`, "cli.ts"));
    return await runSamples([join(scratch, "parity")], scratch);
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  const scratch = Deno.makeTempDirSync({ prefix: "parity-shipping-" });
  try {
    // deno-lint-ignore no-console
    console.log(`${name}: ${await check(scratch) ?? "ok"}`);
  } finally {
    remove(scratch);
  }
}
