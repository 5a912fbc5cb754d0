/** Deno would read, resolve and download all that a spelled-out import leads to, for every command at every start. */
export function loadCommand(name: string): Promise<Record<string, unknown>> {
  return import(new URL(`./${name}_command.ts`, import.meta.url).href);
}
