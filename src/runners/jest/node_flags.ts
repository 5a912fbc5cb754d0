import { isMapping } from "../../system/json.ts";
import { manifestIn } from "../javascript/project_install.ts";

const NATIVE_ESM = "--experimental-vm-modules";

/** The flags for `node`. Jest runs ES modules only under a flag, for which its config has no place but a script has. */
export function nodeFlags(cwd: string): string[] {
  const { scripts } = manifestIn(cwd);
  if (!isMapping(scripts)) return [];
  const tests = [
    scripts.test,
    ...Object.keys(scripts).filter((name) => /^test\W/.test(name)).map((name) => scripts[name]),
  ];
  return tests.map(String).find((text) => /\bjest\b/.test(text))?.includes(NATIVE_ESM) ? [NATIVE_ESM] : [];
}
