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
const PARSER = "src/syntax/tree_sitter.ts";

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
  await run(deno("task", "compile", "--output", output), { env: { DENORT_BIN: "/bin/true" } });
  const program = bytesOf(output);
  const isEmbedded = (path: string): boolean => program.includes(bytesOf(path));

  const own = SOURCES.filter((path) => !LIBRARY_ONLY.includes(path) && !holdsOnlyTypes(path));
  // It lists every package of the lock file.
  const { npmPackages } = JSON.parse((await run(deno("info", "--json", "cli.ts"))).stdout);
  const fileOf = (named: string, file: string): string => {
    const id = Object.keys(npmPackages).find((id) => `${id}_`.startsWith(`${named}_`)) ?? assert.fail(named);
    return join(npmPackages[id].localPath, file);
  };
  const needed = [
    ...own.map((path) => join(REPOSITORY, path)),
    // A package is embedded whole or not at all.
    ...packagesIn(own).map((named) => fileOf(named, "package.json")),
    ...grammars().map((file) => fileOf(packagesIn([PARSER]).find((named) => named.includes("wasm"))!, file)),
  ];
  assert.deepEqual(needed.filter((path) => !isEmbedded(path)), []);
  assert.ok(!isEmbedded(fileOf(packagesIn(["tests/property.ts"])[0]!, "package.json")), "It holds a test's package");
}

/** Each is `name@version`. */
function packagesIn(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => read(path).match(/(?<="npm:)(?!@types)@?[^@"]+@[\d.]+/g) ?? []))];
}

function grammars(): string[] {
  return /type Grammar =([^;]+)/.exec(read(PARSER))![1]!.match(/[\w-]+/g)!.map((name) =>
    `wasm/tree-sitter-${name}.wasm`
  );
}

/** One character for each byte, since text is searched far faster than a buffer. */
function bytesOf(path: string): string {
  return readFileSync(path, "latin1");
}

function holdsOnlyTypes(path: string): boolean {
  return path.endsWith(".ts") && !ENTRY_POINTS.includes(path) && !/^export (?!type |interface )/m.test(read(path));
}
