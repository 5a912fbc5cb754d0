// deno-lint-ignore-file no-control-regex

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Keeps text on one line of a terminal, and keeps it from steering that terminal. */
export function escapeTerminal(text: string): string {
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
}

/** For XML text and attributes. What XML 1.0 cannot hold at all is spelled out. */
export function escapeXml(text: string): string {
  return text.toWellFormed()
    .replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, unicodeEscape)
    .replace(/[<>&"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For a line or a table cell of Markdown. The word joiner keeps `@name` and `#1` from notifying anyone. */
export function escapeMarkdown(text: string): string {
  return escapeTerminal(text).replace(/[\\`*_[\]<>&|~!$#@]|:(?=[\w/+-])|(?<=www)\./g, "\\$&").replace(
    /[@#]/g,
    "$&\u2060",
  );
}

/** For the message of a GitHub workflow command. */
export function escapeAnnotation(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

/** For a property of a GitHub workflow command. */
export function escapeAnnotationProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}

/** A JSON document with four-space indentation, in ASCII, with a final newline. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 4).replace(/[^\x00-\x7f]/g, unicodeEscape)}\n`;
}
