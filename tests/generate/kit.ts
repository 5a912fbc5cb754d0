// A scripted model behind the `command` provider, and a project whose tests are cheap to run.
import { generate } from "../../src/generate/generate.ts";
import { openProject } from "../../src/generate/task/scope.ts";
import { project } from "../project.ts";
import { lcov } from "../shop.ts";

/** Prints the file ROLE-KEY.CALL, ROLE-KEY or ROLE, where a subtask's description starts with `[KEY]`. */
const MODEL = `cd "$(dirname "$0")"
prompt=$(cat)
role=$(printf '%s\\n' "$prompt" | sed -n '1s/^You are the \\([a-z]*\\).*/\\1/p')
name=$role$(printf '%s\\n' "$prompt" | sed -n '/^<subtask/{n;s/^\\[\\([a-z]*\\)\\].*/-\\1/p;}')
call=1
until mkdir "calls/$name.$call" 2>/dev/null; do call=$((call + 1)); done
printf '%s\\n' "$prompt" >"calls/$name.$call/prompt"
for file in "$name.$call" "$name" "$role"; do
  [ -f "$file.sh" ] && . "./$file.sh"
  [ -f "$file" ] && exec cat "$file"
done
echo "No reply for $name" >&2
exit 3
`;

export function scriptedModel(replies = {}) {
  const made = project({ "model.sh": MODEL, "calls/.keep": "", judge: { relevance: "high" }, ...replies });
  const calls = () => made.list("calls").filter((name) => name !== ".keep");
  const prompt = (name) => made.read(`calls/${name}/prompt`);
  return {
    ...made,
    command: `sh ${made.path("model.sh")}`,
    calls,
    prompt,
    prompts: () => calls().map(prompt).join(""),
  };
}

export function plan(target, ...keys) {
  return { subtasks: keys.map((key) => ({ target, description: `[${key}] Check it.`, rationale: "It is missed." })) };
}

export function replan(key) {
  return { fault: "test", notes: "It was wrong.", description: `[${key}] Check it another way.` };
}

export function fenced(code) {
  return `Here it is.\n\n\`\`\`\n${code}\n\`\`\`\n`;
}

/** A project and its model. */
export function factory(config, files, replies = {}, settings = {}) {
  const model = scriptedModel(replies);
  const made = project({ "parity.yaml": { ...config, generate: { command: model.command, ...settings } }, ...files });
  return {
    ...made,
    model,
    open: () => openProject({ config: made.config }),
    generate: (options = {}) => generate({ config: made.config, ...options }),
    [Symbol.dispose]: () => (made[Symbol.dispose](), model[Symbol.dispose]()),
  };
}

export const CART =
  "export function total(a, b) {\n  return a + b;\n}\nexport function twice(n) {\n  return n * 2;\n}\n";
/** Each executes one function, and fails on its mutants. */
export const CHECKS_TOTAL = "covers=total; grep -q 'a + b' src/cart.js";
export const CHECKS_TWICE = "covers=twice; grep -q 'n \\* 2' src/cart.js";

/**
 * Its tests are shell scripts that read the source as text, and say in `covers` what they stand for. That replaces a
 * JavaScript runtime; the sandbox and `vet` are real. Real frameworks are in frameworks_tools_test.ts.
 */
export function cart(replies = {}, { files = {}, settings = {}, test = {} } = {}) {
  const config = {
    settings: { source_extension: ".js", test_suffix: ".test" },
    structure: [{ name: "All", paths: { source: "src", test: "tests" }, rules: [] }],
    test: { command: "sh run.sh {test} {coverage}", coverage: ".parity/tmp/{slug}.info", ...test },
  };
  const all = {
    "run.sh": `if grep -qs 'forced failure' src/*.js; then echo 'parity: forced failure'; exit 1; fi
. "./$1" && cp "$covers.lcov" "$2"\n`,
    "total.lcov": lcov({ "src/cart.js": "## #." }),
    "twice.lcov": lcov({ "src/cart.js": "#. ##" }),
    "src/cart.js": CART,
    "tests/cart.test.js": CHECKS_TOTAL,
    ...files,
  };
  const usual = { planner: plan("src/cart.js::twice", "a"), writer: fenced(CHECKS_TWICE) };
  return factory(config, all, { ...usual, ...replies }, settings);
}

export function candidate(changes = {}) {
  const id = changes.id ?? "functional-1.1";
  return {
    ...{ id, subtask: id.split(".")[0], lane: "functional", source: "src/cart.js", verdict: "accept", reasons: [] },
    ...{ path: "tests/cart_parity_gen_1.test.js", text: `test("${id}");\n`, stability: "stable", lint: [], output: "" },
    ...{ isHallucinated: false, addedLines: [5], coverageDeltaPct: 25, mutants: [], newKills: [], relevance: "high" },
    ...{ notes: "", duplicateOf: null, ...changes },
  };
}

export function subtask(changes = {}) {
  return {
    ...{ id: "functional-1", lane: "functional", status: "pending", target: "src/cart.js::twice", replans: 0 },
    ...{ description: "Check it.", rationale: "It is missed.", verification: "It passes." },
    ...{ files_to_create: ["tests/cart_parity_gen_1.test.js"], ...changes },
  };
}

export function report(changes = {}) {
  return {
    ...{ task_id: "tax", spec_id: "tax", status: "done", failure: null, lane_results: {}, kept: [candidate()] },
    ...{ rejected: [], possible_defects: [], subtasks: [], notices: [] },
    tokens: { input: 12_000, output: 900, calls: 3, budget: 500_000 },
    ...{ git: { files_added: [], commit_sha: null, pr_comment_url: null, commands: [] }, ...changes },
  };
}

/** The gap of a source whose owners miss these lines. */
export function gapOf(opened, path, missed = undefined) {
  const text = opened.files.read(path);
  return { ...opened.subjects.get(path), text, matched: [], missed, missedCount: 1, executableCount: 4 };
}

export function gitSays(cwd, ...args) {
  return new TextDecoder().decode(new Deno.Command("git", { args, cwd }).outputSync().stdout).trimEnd();
}
