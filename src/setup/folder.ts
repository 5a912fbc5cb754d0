import { parseJsonc } from "../syntax/jsonc.ts";
import { readExportedLiteral } from "../syntax/literals.ts";
import { isFile, readText } from "../system/files.ts";
import { isMapping } from "../system/json.ts";
import { joinPath } from "../system/paths.ts";

/** A project folder whose config files can be read. None of them is ever run. */
export class Folder {
  readonly #root: string;
  readonly #onUnreadable: (path: string) => void;
  readonly #values: Map<string, Promise<unknown>> = new Map();
  readonly path: string;

  constructor(root: string, path: string, onUnreadable: (path: string) => void) {
    this.#root = root;
    this.#onUnreadable = onUnreadable;
    this.path = path;
  }

  pathOf(name: string): string {
    return joinPath(this.path, name);
  }

  has(name: string): boolean {
    return isFile(`${this.#root}/${this.path}/${name}`);
  }

  /** Empty for a missing file. */
  text(name: string): string {
    return this.has(name) ? readText(`${this.#root}/${this.path}/${name}`) : "";
  }

  /** The value under some keys of a config file; `undefined` where the file or a key is missing. */
  async value(name: string, ...keys: string[]): Promise<unknown> {
    if (!this.#values.has(name)) this.#values.set(name, this.#parse(name));
    return valueAt(await this.#values.get(name), ...keys);
  }

  async #parse(name: string): Promise<unknown> {
    const text = this.text(name);
    if (text.trim() === "") return undefined;
    const value = await parseConfig(name, text);
    if (value === undefined) this.#onUnreadable(this.pathOf(name));
    return value;
  }
}

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => isMapping(outer) ? outer[key] : undefined, value);
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const inner = valueAt(value, ...keys);
  return isMapping(inner) ? Object.entries(inner) : [];
}

/** The strings of a list, or a lone string. What a config computes is left out. */
export function stringsAt(value: unknown, ...keys: string[]): string[] {
  return [valueAt(value, ...keys)].flat().filter((item) => typeof item === "string");
}

function parseConfig(name: string, text: string): unknown {
  if (/\.[cm]?[jt]s$/.test(name)) return readExportedLiteral(name, text);
  if (name.endsWith(".toml")) return parseToml(text);
  if (/\.(ini|cfg|coveragerc)$/.test(name)) return parseIni(text);
  // Several tools allow comments in their JSON.
  return parseJsonc(text);
}

async function parseToml(text: string): Promise<unknown> {
  const { parse, TomlError } = await import("npm:smol-toml@1.9.1");
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** Python's dialect, in which an indented line continues a value. */
function parseIni(text: string): Record<string, Record<string, string>> {
  const sections = text.replace(/^[ \t]*[#;].*/gm, "").split(/^\[/m).slice(1);
  return Object.fromEntries(sections.map((section) => {
    const entries = section.matchAll(/^([\w-]+)[ \t]*[=:](.*(?:[\r\n]+[ \t].*)*)/gm);
    return [section.split("]", 1)[0], Object.fromEntries(entries.map(([, key, value]) => [key, value!.trim()]))];
  }));
}
