// Runs an example in a copy of fixtures/manual, with `parity` on PATH.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname } from "node:path";
import { remove } from "../../src/system/files.ts";
import { fenced, plan, scriptedModel } from "../generate/kit.ts";
import { commitAll, git, startBranch } from "../git.ts";
import { fixture, project, REPOSITORY } from "../project.ts";
import { NOT_RUN } from "./not_run.ts";

const IN_A_CLONE = /^deno (task demo|install)\b/;
/** This repository's folder stands in for its address. The shipping check runs Parity from a loopback URL. */
const ADDRESS = "https://raw.githubusercontent.com/OWNER/REPO/vX.Y.Z";
const MUST_FAIL = /\s#.*exits 1$/;

/** What a reader has done before an example that starts so. Each runs once, and its result is copied. */
const BEGINNINGS = [
  [/^parity init\b/m, "rm -r parity.yaml .parity"],
  [/^parity (affected|test .*--affected)/, "sed -i 's|price / 5|price * 0.2|' src/price.ts"],
  [/^parity merge\b/, "for n in 1 2; do parity test --shard $n/2 --output shards/$n; done"],
  [/--expose dist\b/, "mkdir dist && touch dist/shop.js && echo dist >>.git/info/exclude"],
];

/** It notes each failure, which a shell could drop, and stops a command that runs for ever once that is ready. */
const PARITY = `start() { exec deno run -A "$REPOSITORY/cli.ts" "$@"; }
case " $* " in
*" serve "* | *" --watch "*)
  said=$(mktemp)
  start "$@" 2>"$said" &
  while kill -0 $! && ! grep -q 'Ctrl.C' "$said"; do sleep 0.05; done
  cat "$said" >&2
  kill $! && { wait $!; [ $? = 143 ]; } && exit ;;
*) (start "$@") && exit ;;
esac
code=$?
echo "$code" >>"$FAILURES"
exit "$code"`;

const GREETING = {
  ...{ jsonrpc: "2.0", id: 1, method: "initialize" },
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "manual", version: "1" } },
};
const OFFLINE = 'echo "$0 would leave this machine: list the command in not_run.ts" >&2; exit 127';

/** Stand-ins. The one for an agent starts the server that it is given, and waits for its answer to a greeting. */
const PROGRAMS = {
  gh: 'test -s "$5" || test -s "$4"',
  claude: `until [ "$1" = -- ]; do shift; done; shift
said=$(mktemp)
{ echo '${JSON.stringify(GREETING)}'; until [ -s "$said" ]; do sleep 0.05; done; } | { "$@"; echo; } >"$said"
grep -q serverInfo "$said"`,
  ...Object.fromEntries(["curl", "wget", "sudo", "npm", "npx"].map((name) => [name, OFFLINE])),
};

const WRITTEN_TEST = `import assert from "node:assert/strict";
import { isFull } from "../src/cart.ts";

Deno.test("a cart is full at its limit", () => assert.ok(isFull(2, 2)));`;

function scriptLine(shown) {
  if (NOT_RUN.some(([pattern]) => pattern.test(shown))) return ":";
  const line = shown.replace(ADDRESS, '"$REPOSITORY"');
  assert.doesNotMatch(line, /:\/\//, "It would leave this machine: list the command in not_run.ts");
  if (MUST_FAIL.test(line)) return `if ${line}\nthen exit 1; fi`;
  return IN_A_CLONE.test(line) ? `(cd "$REPOSITORY" && ${line}\n)` : line;
}

function copyOf(original) {
  const copy = project();
  cpSync(original.root, copy.root, { recursive: true, verbatimSymlinks: true });
  return copy;
}

/** A repository whose branch has edited src/cart.ts, after one `parity test`. */
export async function openSample() {
  using stack = new DisposableStack();
  const model = stack.use(scriptedModel({ planner: plan("src/cart.ts", "limit"), writer: fenced(WRITTEN_TEST) }));
  const machine = stack.use(project({ "tmp/.keep": "" }));
  for (const [name, text] of Object.entries({ ...PROGRAMS, parity: PARITY, model: `exec ${model.command}` })) {
    machine.write({ [`bin/${name}`]: `#!/bin/sh\n${text}\n` });
    Deno.chmodSync(machine.path(`bin/${name}`), 0o755);
  }
  const { denoDir } = JSON.parse(text(new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync()));
  const env = {
    ...{ REPOSITORY, FAILURES: machine.path("failures"), DENO_DIR: denoDir, NO_COLOR: "1" },
    ...{ HOME: machine.path("home"), TMPDIR: machine.path("tmp"), GITHUB_STEP_SUMMARY: machine.path("summary") },
    ...{ CI_NODE_INDEX: "1", CI_NODE_TOTAL: "2", JOB_COMPLETION_INDEX: "0", GITHUB_BASE_REF: "main" },
    PATH: [machine.path("bin"), dirname(Deno.execPath()), Deno.env.get("PATH")].join(":"),
    ...networkSettings(),
  };

  async function shell({ root }, lines) {
    remove(env.HOME);
    machine.write({ failures: "", "home/.gitconfig": "[user]\nname = test\nemail = test@example.invalid\n" });
    const args = ["-eu", "-o", "pipefail", "-c", ["exec 2>&1", ...lines.map(scriptLine)].join("\n")];
    const ended = await new Deno.Command("bash", { args, cwd: root, env, clearEnv: true, stdin: "null" }).output();
    assert.equal(ended.code, 0, text(ended));
    assert.equal(
      machine.read("failures"),
      "1\n".repeat(lines.filter((line) => MUST_FAIL.test(line)).length),
      text(ended),
    );
    return text(ended);
  }

  const recorded = stack.use(fixture("manual"));
  const cart = recorded.read("src/cart.ts");
  recorded.write({ "src/cart.ts": cart.replace(">=", ">") });
  startBranch(recorded.root);
  git(recorded.root, "update-ref", "refs/remotes/origin/main", "main");
  recorded.write({ "src/cart.ts": cart });
  commitAll(recorded.root);
  await shell(recorded, ["parity test"]);

  const begun = new Map([[undefined, recorded]]);
  const kept = stack.move();
  return {
    /** Runs the lines, asserts on their exit codes, and gives all that they printed. */
    async run(lines) {
      const [, beginning] = BEGINNINGS.find(([pattern]) => pattern.test(lines.join("\n"))) ?? [];
      if (!begun.has(beginning)) {
        begun.set(beginning, kept.use(copyOf(recorded)));
        await shell(begun.get(beginning), [beginning]);
      }
      using copy = copyOf(begun.get(beginning));
      return await shell(copy, lines);
    },
    [Symbol.dispose]: () => kept.dispose(),
  };
}

function text({ stdout }) {
  return new TextDecoder().decode(stdout);
}

/** `deno install` asks the registry. */
function networkSettings() {
  const settings = Object.entries(Deno.env.toObject());
  return Object.fromEntries(settings.filter(([name]) => /_proxy$|^npm_config_|^DENO_(CERT|TLS)|^SSL_/i.test(name)));
}
