// usage: deno task bench [NAME [ARGUMENT...] | PROJECT_FOLDER...]    The default is every bench that takes no argument.
const STANDALONE: Readonly<Record<string, () => Promise<void>>> = {
  check: async () => await (await import("./bench/check.ts")).benchCheck(),
  commands: async () => await (await import("./bench/commands.ts")).benchCommands(),
  queue: async () => await (await import("./bench/queue.ts")).benchQueue(),
  affected: async () => await (await import("./bench/settled.ts")).benchSettled(),
  run: async () => await (await import("./bench/run.ts")).benchRun(),
  stress: async () => await (await import("./bench/run_stress.ts")).benchStress(),
  report: async () => await (await import("./bench/report.ts")).benchReport(),
  mcp: async () => await (await import("./bench/mcp.ts")).benchMcp(),
};
const ON_PROJECTS: Readonly<Record<string, (...args: string[]) => Promise<void>>> = {
  selection: async (folder = ".") => await (await import("./bench/selection.ts")).benchSelection(folder),
  vet: async (folder = ".", test = "") => await (await import("./bench/vet.ts")).benchVet(folder, test),
  lint: async (...folders) => await (await import("./bench/lint.ts")).benchLint(folders),
};

const [first = "", ...rest] = Deno.args;
if (Object.hasOwn(ON_PROJECTS, first)) await ON_PROJECTS[first]!(...rest);
else {
  for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(STANDALONE)) {
    await (STANDALONE[name]?.() ?? (await import("./bench/project.ts")).benchProject(name));
  }
}
