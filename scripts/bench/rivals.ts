// What other tools select after an edit. Each must be installed in the project.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./timing.ts";

/** Starts on the unedited project, and then gives the test files that it picks for the edited path. */
export type Rival = (root: string, paths: readonly string[]) => Promise<(path: string) => Promise<string[]>>;

const RELATED = `
  import { createVitest } from "vitest/node";
  import { relative, resolve } from "node:path";
  const vitest = await createVitest("test", { watch: false });
  const picks = {};
  for (const path of process.argv.slice(1)) {
    vitest.config.related = [resolve(path)];
    picks[path] = (await vitest.getRelevantTestSpecifications()).map(({ moduleId }) => relative(".", moduleId));
  }
  console.log(JSON.stringify(picks));
  await vitest.close();`;

function printed(cwd: string, [program, ...args]: string[]): string {
  return new TextDecoder().decode(new Deno.Command(program!, { args, cwd, stderr: "inherit" }).outputSync().stdout);
}

export const RIVALS: Readonly<Record<string, readonly [name: string, rival: Rival]>> = {
  vitest: ["vitest related", (root, paths) => {
    const picks = JSON.parse(printed(root, ["node", "--input-type=module", "-e", RELATED, ...new Set(paths)]));
    return Promise.resolve((path) => Promise.resolve(picks[path]));
  }],
  pytest: ["pytest-testmon", async (root) => {
    const pytest = [join(root, ".venv/bin/python"), "-m", "pytest", "-q", "--testmon"];
    const [data, clean] = [join(root, ".testmondata"), join(root, ".parity/testmondata")];
    await run(root, pytest);
    copyFileSync(data, clean);
    return () => {
      copyFileSync(clean, data);
      const listing = printed(root, [...pytest, "--testmon-nocollect", "--collect-only"]);
      return Promise.resolve([...new Set(listing.match(/^\S+\.py(?=::)|(?<=^ERROR )\S+\.py/gm))]);
    };
  }],
};
