// Every command on a small and a large project, against Deno's own start.
import { join } from "node:path";
import { remove } from "../../src/system/files.ts";
import { sourceOf, testOf, upTo, write, writeRunnableProject } from "./projects.ts";
import { CLI, medians, ratio, report, scratchFolder, script, type Timed, timed } from "./timing.ts";

const SIZES = [5, 2000];
const MOD = new URL("../../mod.ts", import.meta.url).href;

export async function benchCommands(): Promise<void> {
  for (const size of SIZES) {
    using scratch = scratchFolder();
    const root = scratch.path;
    using other = scratchFolder();
    const works = Object.entries({ ...await worksIn(root, size), ...mutatingWorksIn(other.path, size) });
    const empty = script(root, write(root, ".parity/empty.ts", ""));
    const figures: Record<string, string> = {};
    for (const [name, work] of works) {
      const [time, floor] = await medians([work, empty], size > 100 ? 3 : 9);
      figures[name] = ratio(time, floor);
    }
    report(`Each command on ${size} sources and tests, against an empty script`, figures);
  }
}

async function worksIn(root: string, size: number): Promise<Record<string, Timed>> {
  const source = writeRunnableProject(root, size);
  const parity = (...args: string[]): Timed => script(root, CLI, ...args);
  const after = (prepare: () => unknown, work: Timed): Timed => () => (prepare(), work());
  const cases = upTo(Math.ceil(size / 10)).map((file) => `parity/case${file}_test.ts`);
  for (const path of cases) write(root, path, `import { test } from "${MOD}";\n${upTo(10).map(caseOf).join("")}`);
  write(root, "composer.json", '{ "require-dev": { "phpunit/phpunit": "^11" } }');
  for (const shard of [1, 2]) await parity("test", "-w", "cpus", `--shard=${shard}/2`, `--output=.parity/${shard}`)();
  await parity("test", "-w", "cpus")();

  let serial = 0;
  const edit = (): string => write(root, sourceOf(0), source(0).replace("return 30;", `return ${++serial}00;`));
  const results = upTo(size).map((unit) => ({ test: `other/${testOf(unit)}`, status: "pass", durationMs: 1 }));
  const payload = (): string =>
    write(root, ".parity/run.json", JSON.stringify({ version: 1, runId: `run-${++serial}`, results }));
  return {
    "--help": parity("--help"),
    "completions": parity("completions", "bash"),
    "schema": parity("schema"),
    "check": parity("check"),
    "export": parity("export"),
    "report": parity("report"),
    "serve": untilFirstLine(root, "serve"),
    "mcp": untilFirstLine(root, "mcp", '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n'),
    "who": parity("who", `${sourceOf(0)}:5`),
    "history": parity("history"),
    "affected": parity("affected"),
    "test --affected": parity("test", "--affected"),
    "merge": parity("merge", ".parity/1", ".parity/2"),
    "test": parity("test", "-w", "cpus"),
    "test --affected, after an edit": after(edit, parity("test", "--affected", "-w", "cpus")),
    "ingest": after(payload, parity("ingest", ".parity/run.json")),
    "run": parity("run"),
    "init": after(() => remove(join(root, "new.yaml")), parity("init", "--config=new.yaml")),
  };
}

/** These need a runner that executes the code. Each concerns one source, and the model is a script. */
function mutatingWorksIn(root: string, size: number): Record<string, Timed> {
  const testOfCall = (unit: number, name: string): string =>
    `import { ${name} } from "../src/unit${unit}.js";\nDeno.test("${name}", () => { if (${name}(5) !== 10) throw new Error(); });\n`;
  for (const unit of upTo(size)) {
    const functions = { twice: "n * 2", doubled: "n + n" };
    const source = Object.entries(functions).map(([name, body]) =>
      `export function ${name}(n) {\n  return ${body};\n}\n`
    );
    write(root, `src/unit${unit}.js`, source.join(""));
    write(root, `tests/unit${unit}.test.js`, testOfCall(unit, "twice"));
  }
  const subtasks = [{ target: "src/unit0.js::doubled", description: "Check it.", rationale: "It is missed." }];
  write(root, "replies/planner", JSON.stringify({ subtasks }));
  write(root, "replies/writer", `\`\`\`\n${testOfCall(0, "doubled")}\`\`\`\n`);
  write(root, "replies/judge", JSON.stringify({ relevance: "high" }));
  const config = {
    settings: { source_extension: ".js", test_suffix: ".test" },
    structure: [{ paths: { source: "src", test: "tests" }, rules: [] }],
    test: { runner: "deno" },
    generate: { command: `cat "replies/$(sed -n '1s/^You are the \\([a-z]*\\).*/\\1/p')"` },
  };
  write(root, "parity.yaml", JSON.stringify(config));
  const generate = script(root, CLI, "generate", "src/unit0.js");
  return {
    "vet, one test": script(root, CLI, "vet", "--no-cache", "--no-delta", "tests/unit0.test.js"),
    "generate, one source": () => (remove(join(root, ".parity/tasks")), generate()),
  };
}

function caseOf(index: number): string {
  return `test("case ${index}", () => { if (${index} < 0) throw new Error("negative"); });\n`;
}

/** For the commands that go on serving. */
function untilFirstLine(cwd: string, command: string, input = ""): Timed {
  return async () => {
    const pipes = { stdin: "piped", stdout: "piped", stderr: "null" } as const;
    let child: Deno.ChildProcess | undefined;
    const time = await timed(async () => {
      child = new Deno.Command(Deno.execPath(), { args: ["run", "-A", CLI, command], cwd, ...pipes }).spawn();
      await child.stdin.getWriter().write(new TextEncoder().encode(input));
      if ((await child.stdout.getReader().read()).done) throw new Error(`parity ${command} printed nothing`);
    })();
    child!.kill();
    await child!.status;
    return time;
  };
}
