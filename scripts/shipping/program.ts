// What the compiled program is made of.
import { dirname, join } from "node:path";
import { listFiles, readText } from "../../src/system/files.ts";

export const REPOSITORY = dirname(dirname(import.meta.dirname!));
export const SOURCES = listFiles(join(REPOSITORY, "src")).map((path) => `src/${path}`);

/** Deno opens /proc, which the sandbox reads, only to a program that has each of these without a list. */
export const PERMISSIONS = Object.keys({
  read: "the project and its coverage",
  write: "reports and the store",
  run: "test frameworks, git and the sandbox",
  env: "the variables that tests depend on",
  net: "models, the portal, and the workers of `run`",
  sys: "the user and the home folder",
  ffi: "job objects on Windows",
  import: "/proc alone",
}).map((name) => `--allow-${name}`);

/** Deno cannot follow the URL of a worker, nor the computed import of a command. */
export const ENTRY_POINTS = SOURCES.filter((path) => /_worker\.ts$|^src\/cli\/\w+_command\.ts$/.test(path));

/** Nor can it follow the computed imports of large packages, whose specifiers are constants named `*_ON_DEMAND`. */
export const ON_DEMAND = SOURCES.filter((path) => path.endsWith(".ts")).flatMap((path) =>
  [...readText(join(REPOSITORY, path)).matchAll(/_ON_DEMAND = "(npm:([^"]+)@[^"]+)"/g)]
    .map(([, specifier, name]) => ({ specifier: specifier!, name: name! }))
);

/** The systems that a release has a program for. */
export const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

export function programName(target: string): string {
  return `parity-${target}${target.includes("windows") ? ".exe" : ""}`;
}

/** Deno's arguments, for a run in the repository. */
export function compileArguments(target: string, output: string): string[] {
  const included = [...ENTRY_POINTS, ...ON_DEMAND.map(({ specifier }) => specifier)];
  return [
    ...["compile", `--target=${target}`, `--output=${output}`, ...PERMISSIONS, "--frozen", "--exclude-unused-npm"],
    // That cache has a fixed name in the shared temporary folder, where another user could put code.
    "--no-code-cache",
    ...included.map((specifier) => `--include=${specifier}`),
    "cli.ts",
  ];
}
