import { projectWith } from "../projects.ts";

export const PASSING = 'import { one } from "../src/one.ts";\nDeno.test("one", () => void one());\n';

export function denoProject(files, { args = [], ...test } = {}) {
  const source = { "src/one.ts": "export function one() {\n  return 1;\n}\n" };
  return projectWith({ runner: "deno", args: ["--no-check", ...args], ...test }, { ...source, ...files });
}
