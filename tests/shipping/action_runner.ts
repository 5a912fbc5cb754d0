// Stands in for GitHub's runner and its cache, as far as action.yml uses them. The shell steps run for real.
import { load } from "npm:js-yaml@5.6.2";
import { globSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { readText } from "../../src/system/files.ts";
import { project, REPOSITORY } from "../project.ts";
import { execute } from "./release.ts";

export const ACTION = load(readText(`${REPOSITORY}/action.yml`));

/** The action's expressions are JavaScript too, once their names with a dash are quoted. */
function evaluate(expression, contexts) {
  const code = expression.replace(/\.(\w+-[\w-]+)/g, '["$1"]');
  return new Function(...Object.keys(contexts), `return ${code}`)(...Object.values(contexts));
}

let runs = 0;

/** Runs the action in `workspace`. `cache` maps each saved key to its files, oldest first. */
export async function runAction(workspace, { server, cache, inputs = {}, event = "push", matrix = null, dispatched }) {
  using temporary = project({ path: "", "_actions/OWNER/REPO/v0.completed": "" });
  const action = temporary.path("_actions/OWNER/REPO/v0");
  Deno.symlinkSync(REPOSITORY, action);
  const defaults = Object.fromEntries(Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default]));
  const contexts = {
    inputs: { ...defaults, ...inputs },
    github: { event: { inputs: dispatched } },
    ...{ matrix, steps: { plan: { outputs: {} } }, toJSON: JSON.stringify, cancelled: () => false },
    hashFiles: (...globs) =>
      globSync(globs, { cwd: workspace.root }).filter((path) => /\.yml$/.test(path)).map(workspace.read),
  };
  const expand = (text) => text.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, contexts) ?? "");
  const expandAll = (values) => Object.fromEntries(Object.entries(values).map(([name, text]) => [name, expand(text)]));
  const variables = {
    ...{ GITHUB_ACTION_PATH: action, GITHUB_SERVER_URL: server, GITHUB_EVENT_NAME: event, GITHUB_JOB: "test" },
    ...{
      GITHUB_WORKFLOW: "CI",
      GITHUB_RUN_ID: String(++runs),
      GITHUB_RUN_ATTEMPT: "1",
      GITHUB_REPOSITORY: "USER/PROJECT",
    },
    ...{ GITHUB_PATH: temporary.path("path"), GITHUB_OUTPUT: temporary.path("output") },
    ...{ RUNNER_TEMP: temporary.root, RUNNER_OS: "Linux", RUNNER_ARCH: "X64" },
  };

  const job = { passed: true, log: "" };
  for (const step of ACTION.runs.steps) {
    const condition = step.if?.replace(/^\$\{\{|\}\}$/g, "") ?? "true";
    if (!job.passed && !condition.includes("cancelled()") || !evaluate(condition, contexts)) continue;
    if (step.uses) {
      CACHE_ACTIONS[step.uses.split("@")[0]](expandAll(step.with), cache);
      continue;
    }
    temporary.write({ output: "" });
    const PATH = temporary.read("path").replaceAll("\n", delimiter) + Deno.env.get("PATH");
    const { code, output } = await execute(
      ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", expand(step.run)],
      {
        cwd: resolve(workspace.root, expand(step["working-directory"] ?? ".")),
        env: { ...variables, PATH, ...expandAll(step.env) },
      },
    );
    const pairs = [...temporary.read("output").matchAll(/^(\w+)=(.*)/gm)].map((match) => match.slice(1));
    contexts.steps[step.id] = { outputs: Object.fromEntries(pairs) };
    Object.assign(job, { passed: job.passed && code === 0, log: job.log + output });
  }
  return job;
}

const CACHE_ACTIONS = {
  "actions/cache/save"({ path, key }, cache) {
    if (cache.has(key)) throw new Error(`The key ${key} is taken`);
    cache.set(key, globSync(path).map((file) => [file, Deno.readFileSync(file)]));
  },
  "actions/cache/restore"({ key, "restore-keys": prefix }, cache) {
    const found = cache.get(key) ?? cache.get([...cache.keys()].findLast((saved) => saved.startsWith(prefix)));
    for (const [file, bytes] of found ?? []) {
      Deno.mkdirSync(dirname(file), { recursive: true });
      Deno.writeFileSync(file, bytes);
    }
  },
};
