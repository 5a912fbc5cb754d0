// Proves that no change rules out a way of shipping: from a URL, or as one compiled program.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { launch, outputOf } from "../src/execution/launch.ts";
import { entriesOf, exists, isFile, listFiles, readText, remove } from "../src/system/files.ts";

const REPOSITORY = dirname(import.meta.dirname!);
const MODULES = listFiles(join(REPOSITORY, "src")).filter((path) => path.endsWith(".ts")).map((path) => `src/${path}`);
/** Workers start from a URL, which `deno compile` cannot follow. */
const WORKERS = MODULES.filter((path) => path.endsWith("_worker.ts"));
/** Nor can it follow the computed imports of large packages, whose specifiers are constants named `*_ON_DEMAND`. */
const ON_DEMAND = MODULES.flatMap((path) =>
  [...readText(join(REPOSITORY, path)).matchAll(/_ON_DEMAND = "(npm:([^"]+)@[^"]+)"/g)]
    .map(([, specifier, name]) => ({ specifier: specifier!, name: name! }))
);
const INCLUDED = [...WORKERS, ...ON_DEMAND.map(({ specifier }) => specifier)];
const COMPILE = ["compile", "-A", "--exclude-unused-npm", ...INCLUDED.map((path) => `--include=${path}`)];

async function run(command: string[], cwd = REPOSITORY, env: Record<string, string> = {}, code = 0): Promise<string> {
  const { signal } = new AbortController();
  const exit = await launch({ command, cwd, env: { NO_COLOR: "1", ...env }, signal, outputLimit: 2 ** 26 });
  assert.equal(exit.code, code, `${command.join(" ")}\n${outputOf(exit)}`);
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

/** Which of the packages that load on demand a cache holds. */
function fetchedInto(cache: string): string[] {
  const registries = entriesOf(join(cache, "npm")).map(({ name }) => join(cache, "npm", name));
  assert.ok(registries.some((folder) => exists(join(folder, "commander"))), `No package is in ${cache}`);
  return ON_DEMAND.map(({ name }) => name).filter((name) => registries.some((folder) => exists(join(folder, name))));
}

/** Lists the tools of `parity mcp`, which ends when its input does. */
async function runServer([program, ...args]: string[], cwd: string, env: Record<string, string> = {}): Promise<void> {
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const server = new Deno.Command(program!, { args: [...args, "mcp"], cwd, env, ...pipes }).spawn();
  const [input, stderr] = [server.stdin.getWriter(), new Response(server.stderr).text()];
  await input.write(new TextEncoder().encode('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n'));
  let answer = "";
  for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
    if ((answer += text).endsWith("\n")) await input.close();
  }
  assert.equal((await server.status).code, 0, await stderr);
  assert.equal(JSON.parse(answer).result.tools[0].name, "coverage_gaps");
}

/** Has a provider open its SDK. The demo's task then fails on a model's server that is only a refusal on loopback. */
async function runProvider(
  parity: string[],
  demo: string,
  provider: string,
  env: Record<string, string>,
): Promise<void> {
  const refuse = (): Response => new Response("refused by the check", { status: 400 });
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, refuse);
  const generate = { provider, model: "none", base_url: `http://127.0.0.1:${server.addr.port}` };
  const config = `${readText(join(demo, "parity.yaml"))}generate: ${JSON.stringify(generate)}\n`;
  Deno.writeTextFileSync(join(demo, `${provider}.yaml`), config);
  const noKeys = { ANTHROPIC_API_KEY: "", OPENAI_API_KEY: "" };
  const output = await run([...parity, "generate", `--config=${provider}.yaml`], demo, { ...env, ...noKeys }, 1);
  // The model is opened before the sandbox, which this machine may lack.
  assert.match(output, /refused by the check|sandbox/);
}

const CHECKS: Record<string, (scratch: string) => Promise<string | void> | void> = {
  "the lock file names no registry"() {
    assert.doesNotMatch(readText(join(REPOSITORY, "deno.lock")), /"tarball"/);
  },

  async "every import resolves, and what loads on demand is type-checked and locked at the same version"() {
    const { modules, redirects } = JSON.parse(await run(deno("info", "--json", "cli.ts")));
    assert.deepEqual(modules.filter((module: object) => "error" in module), []);
    const { specifiers } = JSON.parse(readText(join(REPOSITORY, "deno.lock")));
    assert.deepEqual(ON_DEMAND.filter(({ specifier }) => !(specifier in redirects && specifier in specifiers)), []);
  },

  async "the demo runs from a URL with an empty cache, and each SDK is fetched only at its first use"(scratch) {
    await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = join(REPOSITORY, new URL(url).pathname);
      return isFile(path)
        ? new Response(readText(path), { headers: { "content-type": "text/plain" } })
        : new Response(null, { status: 404 });
    });
    const parity = deno("run", "-A", `http://127.0.0.1:${server.addr.port}/cli.ts`);
    const env = { DENO_DIR: join(scratch, "cache") };
    await runSamples(parity, scratch, env);
    const fetched: string[] = [];
    const assertAdded = (...names: string[]): void => {
      fetched.push(...names);
      assert.deepEqual(fetchedInto(env.DENO_DIR).sort(), fetched.sort());
    };
    assertAdded();
    await runServer(parity, scratch, env);
    assertAdded("@modelcontextprotocol/server", "zod");
    for (const [provider, name] of [["anthropic", "@anthropic-ai/sdk"], ["openai", "openai"]] as const) {
      await runProvider(parity, join(scratch, "demo"), provider, env);
      assertAdded(name);
    }
  },

  async "a compiled program would hold every worker, grammar and SDK"(scratch) {
    // With Deno itself as the runtime, the output is of no use, but the list of embedded files is real.
    const tree = await run(deno(...COMPILE, `--output=${join(scratch, "stand-in")}`, "cli.ts"), REPOSITORY, {
      DENORT_BIN: Deno.execPath(),
    });
    const embedded = tree.slice(tree.indexOf("Embedded Files"));
    for (
      const name of [
        "tree-sitter-wasm",
        "web-tree-sitter",
        "saxes",
        ...ON_DEMAND.map(({ name }) => ` ${name.split("/")[0]}`),
      ]
    ) {
      assert.ok(embedded.includes(name), `${name}\n${embedded}`);
    }
    for (const path of WORKERS) {
      // A folder whose files are all there is listed as `name/*`.
      const listings = [basename(path), ...dirname(path).split("/").map((folder) => ` ${folder}/*`)];
      assert.ok(listings.some((listing) => embedded.includes(listing)), `${path}\n${embedded}`);
    }
    for (const name of ["fast-check", "pkce-challenge"]) assert.ok(!embedded.includes(name), embedded);
  },

  async "a bundle passes the end-to-end tests with no cache and no network"(scratch) {
    const bundle = join(scratch, "parity.js");
    await run(deno("bundle", `--output=${bundle}`, "cli.ts"));
    const env = { PARITY_BUNDLE: bundle };
    await run(deno("test", "-A", "--no-check", "tests/end_to_end"), REPOSITORY, env);
    // Its SDK is not in the bundle, but in the usual cache.
    await runServer(deno("run", "-A", bundle), scratch);
  },

  async "a compiled program runs the demo"(scratch) {
    if (!Deno.args.includes("--binary")) return "not run: pass --binary where Deno can download its denort runtime";
    await run(deno(...COMPILE, `--output=${join(scratch, "parity")}`, "cli.ts"));
    await runSamples([join(scratch, "parity")], scratch);
    return await runServer([join(scratch, "parity")], scratch);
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
