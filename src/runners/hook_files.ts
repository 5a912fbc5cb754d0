import { dirname, join } from "node:path";

/** Writes a hook beneath a folder, and gives its path. */
export function placeHook(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
  return path;
}

/** Writes hooks, given by relative path, and gives their folder. */
export function placeHooks(folder: string, hooks: Readonly<Record<string, string>>): string {
  for (const [name, text] of Object.entries(hooks)) placeHook(folder, name, text);
  return folder;
}
