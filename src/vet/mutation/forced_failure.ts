import { go } from "../../syntax/languages/go.ts";
import { javascript } from "../../syntax/languages/javascript.ts";
import type { Language } from "../../syntax/languages/language.ts";
import { languageOf } from "../../syntax/languages/languages.ts";
import { php } from "../../syntax/languages/php.ts";
import { python } from "../../syntax/languages/python.ts";
import { rust } from "../../syntax/languages/rust.ts";

/** Each spells `FORCED_MESSAGE` in two parts, so that a compiler's quotation of the line is not taken for it. */
const ENDINGS = new Map<Language | undefined, (text: string) => string>([
  [javascript, (text) => `${text}\n;throw new Error("parity: " + "forced failure");\n`],
  // No `except Exception` around the import can swallow this one.
  [python, (text) => `${text}\nraise BaseException("parity: " + "forced failure")\n`],
  [go, (text) => `${text}\nfunc init() { panic("parity: " + "forced failure") }\n`],
  // Nothing in a Rust file runs as it loads. A case runs only once all has compiled, which is what must be shown.
  [rust, (text) => `${text}\ncompile_error!(concat!("parity: ", "forced failure"));\n`],
  [php, (text) => {
    const failure = 'throw new \\Error("parity: " . "forced failure");';
    // A closing tag in a string is followed by the end of its statement.
    const closed = text.lastIndexOf("?>");
    const isInHtml = closed > text.lastIndexOf("<?") && !/^[^\n"']*["'].*[;,.]\s*$/m.test(text.slice(closed));
    const statement = /^\s*namespace\b[^;{]*\{/m.test(text) ? `namespace { ${failure} }` : failure;
    return `${isInHtml ? text.replace(/\?>\s*$|$/, (tag) => tag ? ";" : "<?php") : text}\n${statement}\n`;
  }],
]);

/** A source that loads as it did, and then fails. */
export function withForcedFailure(path: string, text: string): string {
  return ENDINGS.get(languageOf(path))!(text);
}
