/** The extensions of common programming languages. The files of one row can load each other. */
const FAMILIES: readonly string[] = [
  "js jsx mjs cjs ts tsx mts cts vue svelte astro coffee",
  "py pyi pyx pxd",
  "php phtml",
  "go",
  "rs",
  "java kt kts scala sc groovy clj cljs cljc",
  "cs fs fsx vb razor cshtml",
  "c h cc cpp cxx hh hpp hxx cu m mm swift zig",
  "rb rake",
  "sh bash zsh bats fish",
  "ps1 psm1",
  "pl pm",
  "ex exs erl hrl gleam",
  "hs lhs",
  "ml mli",
  "f f90 f95",
  "lisp el scm rkt",
  ...["cr", "dart", "elm", "jl", "lua", "nim", "r", "sol", "tcl"],
];

const FAMILY_BY_EXTENSION = new Map(FAMILIES.flatMap((row) => row.split(" ").map((extension) => [extension, row])));

/** A key that the source files of one language share; `undefined` for a file that is not code. */
export function familyOf(path: string): string | undefined {
  return FAMILY_BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
}
