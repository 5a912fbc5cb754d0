/** Strings that YAML reads as themselves, in a block and between brackets alike. */
const PLAIN = /^(?!(true|false|null|\.inf|\.nan)$)(\.?[a-z_]|--?[a-z]|\.$)([\w./\\=@-]*)$/i;

/** A value on one line. JSON's quoting is valid YAML, once the characters that YAML forbids are escaped too. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "object" && value !== null) return `{ ${block(value).join(", ")} }`;
  if (typeof value !== "string" || PLAIN.test(value)) return String(value);
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

/** A line for each key. */
export function block(mapping: object): string[] {
  return Object.entries(mapping).map(([key, value]) => `${inline(key)}: ${inline(value)}`);
}

/** A key with lines beneath it, or nothing if there are none. */
export function section(key: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${key}:`, ...lines.map((line) => `  ${line}`)];
}

/** A key with a list: on one line if that is short. */
export function list(key: string, items: readonly string[]): string[] {
  const line = `${key}: ${inline(items)}`;
  return items.length > 0 && line.length <= 100 ? [line] : section(key, items.map((item) => `- ${inline(item)}`));
}
