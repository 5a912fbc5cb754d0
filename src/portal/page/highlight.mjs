// @ts-check
import { span, visible } from "./view.mjs";

/** @typedef {string | { type: string, content: Token | Token[] }} Token */
/** @typedef {{ languages: Record<string, object>, tokenize(text: string, grammar: object): Token[] }} Prism */
/** @typedef {[kind: string, text: string]} Run */

/** Beyond these a file is shown plain: grammars are regular expressions, and generated code can stall them. */
const MAX_CHARACTERS = 400_000;
const MAX_LINE_CHARACTERS = 2000;

const EXTENSIONS = {
  typescript: "ts tsx mts cts",
  javascript: "js jsx mjs cjs vue svelte",
  python: "py pyi",
  php: "php",
  go: "go",
  rust: "rs",
  java: "java",
  kotlin: "kt kts",
  csharp: "cs",
  c: "c h",
  cpp: "cpp cc cxx hpp hh",
  ruby: "rb",
  swift: "swift",
};

/** Each line as runs of one kind, which together are its text. @param {string} path @param {readonly string[]} lines */
export function highlight(path, lines) {
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const [language = ""] = Object.entries(EXTENSIONS).find(([, all]) => all.split(" ").includes(extension)) ?? [];
  const prism = /** @type {Prism} */ (Reflect.get(globalThis, "Prism"));
  const grammar = prism.languages[language];
  const text = lines.join("\n");
  const isTame = text.length <= MAX_CHARACTERS && lines.every(({ length }) => length <= MAX_LINE_CHARACTERS);

  /** @type {Run[][]} */
  const result = [[]];
  /** @param {Token | Token[]} token @param {string} kind */
  const add = (token, kind) => {
    if (Array.isArray(token)) return token.forEach((inner) => add(inner, kind));
    if (typeof token !== "string") return void add(token.content, kind === "comment" ? kind : token.type);
    for (const [index, part] of token.split("\n").entries()) {
      if (index > 0) result.push([]);
      if (part) result.at(-1)?.push([kind, part]);
    }
  };
  add(grammar && isTame ? prism.tokenize(text, grammar) : text, "");
  return result;
}

/** The elements of one line. A hidden character stands out. @param {readonly Run[]} runs */
export function painted(runs) {
  return runs.map(([kind, text]) =>
    visible(text) !== text ? span("t-hidden", text) : kind ? span(`t-${kind}`, text) : text
  );
}
