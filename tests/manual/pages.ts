// Reads the manual: its pages, their blocks, and the commands that they show.
import { join } from "node:path";
import { listFiles, readText } from "../../src/system/files.ts";
import { REPOSITORY } from "../project.ts";

export const DOCS = listFiles(`${REPOSITORY}/docs`).filter((path) => path.endsWith(".md")).map((path) =>
  `docs/${path}`
);
export const PAGES = ["README.md", "CHANGELOG.md", ...DOCS];

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

export const read = (page) => readText(join(REPOSITORY, page));

/** Each fenced block. Its `output` is a `text` block that follows at once. */
export function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(FENCE)].map(({ 0: whole, 1: indent, 2: language, 3: code, index }) => ({
    page,
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
    output: /^\n\n *```text\n([^]*?)^ *```/my.exec(text.slice(index + whole.length))?.[1],
  }));
}

export const blocksIn = (...languages) =>
  PAGES.flatMap(blocksOf).filter(({ language }) => languages.includes(language));

/** The code spans outside the blocks. */
export function spansOf(page) {
  return [...read(page).replace(FENCE, "").matchAll(/(`+)(.+?)\1/gs)].map(([, , code]) =>
    code.replace(/\s+/g, " ").replaceAll("\\|", "|").trim()
  );
}

export function linksOf(page) {
  return [...read(page).replace(FENCE, "").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map((
    [, path, anchor],
  ) => ({ page, target: path ? join(page, "..", path) : page, anchor }));
}
