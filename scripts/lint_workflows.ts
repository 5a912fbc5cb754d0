// Runs actionlint, and through it shellcheck, on the workflows, the action's steps and the workflows in the manual.
// Needs `scripts/install_tools.sh system actionlint`.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { dump, load } from "npm:js-yaml@5.6.2";
import { listFiles, readText } from "../src/system/files.ts";
import { REPOSITORY } from "./shipping/program.ts";
import { inScratch } from "./shipping/script.ts";

interface Action {
  readonly inputs: object;
  readonly runs: { readonly steps: unknown };
}

/** actionlint reads no action's steps, so they become those of a workflow with the same inputs. */
function workflowOf({ inputs, runs: { steps } }: Action): string {
  const typed = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: "string" }]));
  return dump({ on: { workflow_call: { inputs: typed } }, jobs: { action: { "runs-on": "ubuntu-latest", steps } } });
}

Deno.exitCode = await inScratch(async (scratch) => {
  // The folder marks a project, in which actionlint holds `uses: ./` to the inputs of action.yml.
  Deno.mkdirSync(join(scratch, ".git"));
  for (const path of [".github", "action.yml"]) {
    cpSync(join(REPOSITORY, path), join(scratch, path), { recursive: true });
  }
  const add = (name: string, text: string): void => {
    Deno.writeTextFileSync(join(scratch, ".github/workflows", `${name.replaceAll("/", "-")}.yml`), text);
  };
  add("action", workflowOf(load(readText(join(REPOSITORY, "action.yml"))) as Action));
  const pages = listFiles(join(REPOSITORY, "docs")).filter((path) => path.endsWith(".md")).map((path) =>
    `docs/${path}`
  );
  for (const page of ["README.md", ...pages]) {
    const blocks = readText(join(REPOSITORY, page)).match(/(?<=^```yaml\n)[^]*?(?=^```)/gm) ?? [];
    for (const [index, block] of blocks.entries()) {
      if (/^jobs:/m.test(block)) add(`${page}-${index + 1}`, block.replace(/uses: OWNER\/REPO@\S+/g, "uses: ./"));
    }
  }
  const linter = new Deno.Command(join(REPOSITORY, ".tools/actionlint/bin/actionlint"), { cwd: scratch }).spawn();
  return (await linter.status).code;
});
