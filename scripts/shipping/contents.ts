// What can be known of a compiled program without denort. Neither `deno check` nor `deno compile` minds a missing import.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readText } from "../../src/system/files.ts";
import { deno, run } from "./processes.ts";
import { ENTRY_POINTS, ON_DEMAND, REPOSITORY, SOURCES } from "./program.ts";

/** Only test files import it, through mod.ts. */
const LIBRARY_ONLY = ["src/suite/api.ts"];

const read = (path: string): string => readText(join(REPOSITORY, path));

export async function checkImports(scratch: string): Promise<void> {
  const loads = [...read("mod.ts").matchAll(/\bload<.*?>\("([^"]+)"\)/g)].map(([, path]) => `src/${path}.ts`);
  assert.ok(loads.includes("src/check/check.ts") && ENTRY_POINTS.includes("src/cli/check_command.ts"));
  const roots = ["cli.ts", "mod.ts", ...ENTRY_POINTS, ...loads].map((path) => pathToFileURL(join(REPOSITORY, path)));
  Deno.writeTextFileSync(join(scratch, "all.ts"), roots.map((url) => `import "${url}";\n`).join(""));
  const { stdout } = await run(deno("info", "--json", "--config=deno.json", join(scratch, "all.ts")));
  const { modules, redirects } = JSON.parse(stdout);
  assert.deepEqual(modules.filter((module: object) => "error" in module), []);

  // What loads on demand is type-checked and locked at the same version.
  const { specifiers } = JSON.parse(read("deno.lock"));
  assert.deepEqual(ON_DEMAND.filter(({ specifier }) => !(specifier in redirects && specifier in specifiers)), []);
  assert.doesNotMatch(read("deno.lock"), /"tarball"/, "deno.lock names a registry");
}

/** With another program in denort's place the output cannot run, but what is embedded in it is real. */
export async function checkEmbedded(scratch: string): Promise<void> {
  const output = join(scratch, "parity");
  const { stderr } = await run(deno("task", "compile", "--output", output), { env: { DENORT_BIN: "/bin/true" } });
  const program = bytesOf(output);
  const isEmbedded = (path: string): boolean => program.includes(bytesOf(path));

  const needed = SOURCES.filter((path) => !LIBRARY_ONLY.includes(path) && !holdsOnlyTypes(path));
  assert.deepEqual(needed.filter((path) => !isEmbedded(join(REPOSITORY, path))), []);

  for (const path of await grammarFiles()) assert.ok(isEmbedded(path), path);

  const tree = stderr.slice(stderr.indexOf("Embedded Files"));
  for (const { name } of ON_DEMAND) assert.ok(tree.includes(` ${name.split("/")[0]}`), `${name}\n${tree}`);
  assert.ok(!tree.includes("fast-check"), tree);
}

async function grammarFiles(): Promise<string[]> {
  const parser = read("src/syntax/tree_sitter.ts");
  const [, name, file] = /(npm:[^`"]+?\d)\/([^`"]+\.wasm)/.exec(parser)!;
  const { npmPackages } = JSON.parse((await run(deno("info", "--json", name!))).stdout);
  const grammars = /type Grammar =([^;]+)/.exec(parser)![1]!.match(/[\w-]+/g)!;
  return grammars.map((grammar) => join(npmPackages[name!.slice(4)].localPath, file!.replace("${grammar}", grammar)));
}

/** One character for each byte, since text is searched far faster than a buffer. */
function bytesOf(path: string): string {
  return readFileSync(path, "latin1");
}

function holdsOnlyTypes(path: string): boolean {
  return path.endsWith(".ts") && !ENTRY_POINTS.includes(path) && !/^export (?!type |interface )/m.test(read(path));
}
