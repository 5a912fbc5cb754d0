// Each way to get Parity, on a machine without Node.
import assert from "node:assert/strict";
import { join } from "node:path";
import { shellQuote } from "../../src/execution/launch.ts";
import { entriesOf, exists, isFile, readText } from "../../src/system/files.ts";
import { deno, onLoopback, run } from "./processes.ts";
import { ON_DEMAND, PERMISSIONS, REPOSITORY } from "./program.ts";
import { tour } from "./tour.ts";
import { Visitor } from "./visitor.ts";

/** The commands that are the first to need a package that loads on demand. */
const FIRST_USES: Readonly<Record<string, readonly string[]>> = {
  mcp: ["@modelcontextprotocol/server", "zod"],
  generate: ["@anthropic-ai/sdk", "openai"],
};

export async function fromUrl(scratch: string): Promise<void> {
  await using server = onLoopback(({ url }) => {
    const path = join(REPOSITORY, new URL(url).pathname);
    return isFile(path) ? new Response(readText(path)) : new Response(null, { status: 404 });
  });
  const env = { PATH: pathWithoutNode(scratch), DENO_DIR: join(scratch, "cache") };
  const library = `${server.url}/mod.ts`;
  const used: string[] = [];
  const installation = { command: deno("run", "-A", `${server.url}/cli.ts`), env, library };
  await tour(installation, scratch, (name) => {
    used.push(...FIRST_USES[name] ?? []);
    assert.deepEqual(fetchedInto(env.DENO_DIR).sort(), used.sort(), `The SDKs in the cache after ${name}`);
  });
  const harness = `import { run } from "${library}"; console.log((await run()).passed);`;
  assert.equal((await run(deno("eval", harness), { cwd: join(scratch, "cases"), env })).stdout, "true\n");
  await amongOwnPackages(new Visitor(installation, join(scratch, "packages")));
}

/** Deno must neither resolve Parity's packages by a project's own settings, nor lock or install them there. */
async function amongOwnPackages(visitor: Visitor): Promise<void> {
  const files = { "package.json": "{}", "deno.json": '{ "vendor": true }', "deno.lock": '{ "version": "5" }' };
  for (const [name, text] of Object.entries(files)) visitor.write(name, text);
  assert.match(await visitor.parity("schema"), /"structure"/);
  assert.deepEqual(entriesOf(visitor.folder).map(({ name }) => name).sort(), Object.keys(files).sort());
  assert.deepEqual(Object.keys(files).map((name) => visitor.read(name)), Object.values(files));
}

export async function fromClone(scratch: string): Promise<void> {
  const env = { PATH: pathWithoutNode(scratch), DENO_DIR: join(scratch, "cache") };
  // The origin holds the files as they are now, committed or not.
  const origin = join(scratch, "origin.git");
  const git = ["git", `--git-dir=${origin}`, `--work-tree=${REPOSITORY}`];
  await run(["git", "init", "--bare", origin]);
  await run([...git, "add", "--all"]);
  await run([...git, "-c", "user.name=Parity", "-c", "user.email=parity@noreply.invalid", "commit", "--message=All"]);
  await run(["git", "clone", `file://${origin}`, "clone"], { cwd: scratch });

  const install = deno("install", "--global", "-A", "--name", "parity", "--config", "deno.json", "cli.ts");
  await run(install, { cwd: join(scratch, "clone"), env: { ...env, DENO_INSTALL_ROOT: join(scratch, "installed") } });
  const library = `file://${scratch}/clone/mod.ts`;
  await tour({ command: [join(scratch, "installed/bin/parity")], env, library }, scratch);
}

/** Has the smoke test run a script in place of the program: the same permissions, and a path that is not Deno's. */
export async function fromStandIn(scratch: string): Promise<void> {
  const program = join(scratch, "parity");
  const preload = `--preload=${join(REPOSITORY, "scripts/shipping/as_compiled.ts")}`;
  const command = deno("run", ...PERMISSIONS, preload, join(REPOSITORY, "cli.ts")).map(shellQuote).join(" ");
  Deno.writeTextFileSync(program, `#!/bin/sh\nPARITY_STAND_IN=$0 exec ${command} "$@"\n`, { mode: 0o755 });
  // Deno lets a program start no child while the last is set, as it often is in CI, if `run` has a list.
  const env = { PATH: pathWithoutNode(scratch), LD_LIBRARY_PATH: scratch };
  assert.match((await run(deno("task", "smoke", program), { env })).stdout, /^run: ok$/m);

  Deno.removeSync(join(env.PATH, "deno"));
  const visitor = new Visitor({ command: [program], env }, join(scratch, "no-deno"));
  visitor.copy("demo");
  for (const args of [["test"], ["run", "tests"]]) {
    assert.match((await run(visitor.commandOf(...args), { ...visitor.call, code: 1 })).stderr, /Cannot find deno/);
  }
}

/** One folder with the system's programs but for Node's, and a link to a Deno that is not among them. */
function pathWithoutNode(scratch: string): string {
  const [folder, copy] = [join(scratch, "programs"), join(scratch, "deno-release")];
  Deno.mkdirSync(folder);
  for (const { name } of entriesOf("/usr/bin")) {
    if (!/^(node|nodejs|npm|npx|corepack|deno)$/.test(name)) Deno.symlinkSync(`/usr/bin/${name}`, join(folder, name));
  }
  Deno.copyFileSync(Deno.execPath(), copy);
  Deno.symlinkSync(copy, join(folder, "deno"));
  return folder;
}

/** Which of the packages that load on demand a cache holds. */
function fetchedInto(cache: string): string[] {
  const registries = entriesOf(join(cache, "npm")).map(({ name }) => join(cache, "npm", name));
  assert.ok(registries.some((folder) => exists(join(folder, "commander"))), `No package is in ${cache}`);
  return ON_DEMAND.map(({ name }) => name).filter((name) => registries.some((folder) => exists(join(folder, name))));
}
