import { dirname, join } from "node:path";
import { findTask, readTask } from "../../src/generate/tasks.ts";
import { readText } from "../../src/system/files.ts";
import { type Arena, must } from "./arena.ts";
import { callParity } from "./processes.ts";

export const NAMES = ["cart", "stock", "tax", "till"];
export const REPORTS = ".parity/per-test";
export const TASK = ".parity/tasks/more";
const APPLY = ["generate", "--apply=more", "--commit"];
const GENERATED = "tests/cart_parity_gen_1.test.js";

/**
 * A test is a line of shell that reads its source as text, in place of a JavaScript runtime. It names the function
 * that it stands for, whose lines become its coverage. It leaves a process behind for Parity to end, and its pause
 * lets a run reach the store in several parts.
 */
const RUNNER = `if grep -qs 'forced failure' src/*.js; then echo 'parity: forced failure'; exit 1; fi
sleep 900 >/dev/null 2>&1 &
case $1 in *stock*) sleep 0.25 ;; esac
. "./$1" || exit 1
awk -v name="$covers" '
  BEGIN { print "SF:" ARGV[1] }
  /^export function/ { hit = index($0, name "(") > 0 }
  /^  / { print "DA:" FNR "," hit }
  END { print "end_of_record" }' "$source" >"$2"
`;

const testOf = (name: string, covers: string, text: string): string =>
  `source=src/${name}.js covers=${covers}; grep -qF '${text}' src/${name}.js\n`;

const MODEL = `case $(head -n 1; cat >/dev/null) in
*planner*) echo '{"subtasks": [{"target": "src/cart.js::twice", "description": "Check it.", "rationale": "Missed."}]}' ;;
*writer*) cat <<'END' ;;
\`\`\`
${testOf("cart", "twice", "n * 2")}\`\`\`
END
*) echo '{"relevance": "high"}' ;;
esac
`;

const SOURCE = "export function total(a, b) {\n  return a + b;\n}\nexport function twice(n) {\n  return n * 2;\n}\n";

const PAYLOAD = {
  version: 1,
  runId: "nightly",
  results: Array.from({ length: 300 }, (_, index) => ({
    test: `other/${index}.test.js`,
    status: "pass",
    coverage: [{ path: "src/cart.js", coveredLines: [index + 1] }],
  })),
};

const FILES = {
  "parity.yaml": JSON.stringify({
    settings: { source_extension: ".js", test_suffix: ".test" },
    structure: [{ paths: { source: "src", test: "tests" }, rules: [{ "minimum-coverage": { min: 30 } }] }],
    test: { command: "sh run.sh {test} {coverage}", coverage: ".parity/tmp/{slug}.info" },
    impact: { ignore: ["notes.md"] },
    generate: { command: "sh model.sh" },
  }),
  ...{ "run.sh": RUNNER, "model.sh": MODEL, "run.json": JSON.stringify(PAYLOAD), "notes.md": "Committed.\n" },
  ...Object.fromEntries(NAMES.flatMap((name) => [
    [`src/${name}.js`, SOURCE],
    [`tests/${name}.test.js`, testOf(name, "total", "a + b")],
  ])),
};

/** One command, on a project in one state. */
export interface Scenario {
  readonly name: string;
  readonly args: readonly string[];
  /** Its share of the faults. */
  readonly weight: number;
  /** Whether the store takes each test's result apart. Otherwise it takes the whole run or none of it. */
  readonly isJournaled?: boolean;
  /** That of a clean run, if not 0. */
  readonly code?: number;
  /** The project's files that it writes. */
  readonly writes?: readonly string[];
  readonly prepare: (arena: Arena) => Promise<void> | void;
  /** What a user runs after a fault, if not the same again. */
  readonly next?: (arena: Arena) => readonly string[] | undefined;
}

export const SCENARIOS: readonly Scenario[] = [
  { name: "first test", args: ["test"], weight: 2, isJournaled: true, prepare() {} },
  {
    ...{ name: "test", args: ["test", "--update-baseline"], weight: 3, isJournaled: true },
    ...{ writes: ["parity-baseline.json"], prepare: recordAndEdit },
  },
  { name: "test --affected", args: ["test", "--affected"], weight: 3, isJournaled: true, prepare: recordAndEdit },
  {
    ...{ name: "failing test", args: ["test", "--affected"], weight: 2, isJournaled: true, code: 1 },
    async prepare(arena): Promise<void> {
      await recordAndEdit(arena);
      breakSource(arena, "tax");
    },
  },
  { name: "ingest", args: ["ingest", "run.json"], weight: 3, prepare: recordAndEdit },
  {
    ...{ name: "merge", args: ["merge", "shards/1", "shards/2"], weight: 3 },
    async prepare(arena): Promise<void> {
      await recordAndEdit(arena);
      const store = join(arena.root, ".parity/store.sqlite");
      const unmerged = Deno.readFileSync(store);
      for (const index of [1, 2]) await succeed(arena, "test", `--shard=${index}/2`, `--output=shards/${index}`);
      Deno.writeFileSync(store, unmerged);
    },
  },
  {
    ...{ name: "generate", args: ["generate", "src/cart.js", "--id=more", "--commit"], weight: 3 },
    ...{ writes: [GENERATED], prepare: (arena) => succeed(arena, "test") },
    next: ({ root }) => findTask(root, "more") && readTask(root, "more").report?.kept.length ? APPLY : undefined,
  },
  // Delivery is a sliver of a whole task, so it is also struck alone.
  {
    ...{ name: "generate --apply", args: APPLY, weight: 2, writes: [GENERATED] },
    prepare: (arena) => succeed(arena, "generate", "src/cart.js", "--id=more"),
  },
];

/** A repository with a staged and an unstaged change, which no command may touch. */
export function makeProject({ root }: Arena): void {
  for (const [path, text] of Object.entries(FILES)) {
    Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
    Deno.writeTextFileSync(join(root, path), text);
  }
  const script = `git init --template= && git config user.name test && git config user.email test@example.invalid &&
    git add . && git commit -m Start && echo Staged. >>notes.md && git add notes.md && echo Unstaged. >>notes.md`;
  must(root, "sh", "-c", script);
}

/** Makes a source's test fail. */
export function breakSource(arena: Arena, name: string): void {
  edit(arena, name, "a + b", "a - b");
}

async function recordAndEdit(arena: Arena): Promise<void> {
  await succeed(arena, "test");
  for (const name of NAMES.slice(0, -1)) edit(arena, name, "  return a", "  a ||= 0;\n  return a");
}

function edit({ root }: Arena, name: string, from: string, to: string): void {
  const path = join(root, `src/${name}.js`);
  Deno.writeTextFileSync(path, readText(path).replace(from, to));
}

async function succeed(arena: Arena, ...args: string[]): Promise<void> {
  const { code, stdout, stderr } = await callParity(arena, args);
  if (code !== 0) throw new Error(`parity ${args.join(" ")}: ${stdout}${stderr}`);
}
