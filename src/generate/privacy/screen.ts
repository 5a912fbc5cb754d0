// The sandbox shows a candidate the whole project, so what it prints may come from a file that git ignores.
import { stripVTControlCharacters } from "node:util";
import { statusOf } from "../../impact/project_files.ts";
import { type Redact, REDACTED } from "./keys.ts";
import { type SharedFiles, textAt } from "./shared_files.ts";

const MAX_OUTPUT_CHARACTERS = 6_000;
const MAX_CORPUS_CHARACTERS = 32 * 2 ** 20;
const WORD = /[\p{L}\p{N}]{4,}/gu;
/** Ignored build output has these too, and a failure cannot be read without them. */
const RUNNER_WORD =
  /^([A-Za-z]*(Error|Exception)|assert|error|expected|received|actual|equal|failed|tests?|true|false|none|null|undefined)$/i;
/** Ways to a file's content that do not go through the code under test. */
const READS_FILES = new RegExp(
  [
    /\b(open|read_(text|bytes)|read(Text)?File(Sync)?|subprocess|child_process|dotenv|importlib|__import__)\b/,
    /\b(eval|exec\w*|popen|spawn\w*|system|fetch|Function)\s*\(/,
    /\b(linecache|fileinput|shutil|mmap|ctypes|runpy|configparser|urllib|builtins|__builtins__|getBuiltinModule)\b/,
    /["'](node:)?fs(\/promises)?["']|\?raw\b|\bwith\s*\{\s*type\b|\bDeno\s*(\[|\.(?!test\b))/,
  ].map(({ source }) => source).join("|"),
);
/** Times and temporary folders, which would make two reports of the same failure differ. */
const PASSING = /^ *(Start at|Duration|cachedir:|rootdir:) .*\n?| in \d+\.\d+s\b| \(?\d+(\.\d+)? ?ms\)?$/gm;
const WITHHELD = "The output is withheld: this test reads files or starts programs, and the project has private files.";

/** Makes what a candidate's run printed fit for a prompt, a log and a report. */
export class Screen {
  readonly #files: SharedFiles;
  readonly #redact: Redact;
  #private: string | undefined;
  #shared: string | undefined;

  constructor(files: SharedFiles, redact: Redact) {
    this.#files = files;
    this.#redact = redact;
  }

  /** `test` is the candidate's text, all of which the model knows. */
  pass(output: string, test: string): string {
    const text = clipped(this.#redact(stripVTControlCharacters(output)).replace(PASSING, "").trim());
    if (text === "" || this.#privateText() === "") return text;
    // Such a test could print a file in an encoding that no comparison would recognise.
    return READS_FILES.test(test) ? WITHHELD : this.mask(text, test);
  }

  /** Blanks each word that is in a private file, and neither in a shared one nor in the test. */
  mask(text: string, test: string): string {
    const verdicts = new Map<string, boolean>();
    const isPrivate = (word: string): boolean =>
      !RUNNER_WORD.test(word) && !test.includes(word) && this.#privateText().includes(word) &&
      !this.#sharedText().includes(word);
    return text.replace(WORD, (word) => verdicts.getOrInsertComputed(word, isPrivate) ? REDACTED : word);
  }

  /** The smallest come first, since credentials are small and build output is not. */
  #privateText(): string {
    return this.#private ??= corpusOf(
      this.#files.withheld().map((path) => ({ path, size: statusOf(path)?.size ?? 0 }))
        .sort((left, right) => left.size - right.size).map(({ path }) => path),
      textAt,
    );
  }

  #sharedText(): string {
    return this.#shared ??= corpusOf(this.#files.paths, (path) => `${path} ${this.#files.read(path) ?? ""}`);
  }
}

function corpusOf(paths: Iterable<string>, read: (path: string) => string | undefined): string {
  let corpus = "";
  for (const path of paths) {
    if (corpus.length > MAX_CORPUS_CHARACTERS) break;
    corpus += `${read(path) ?? ""}\n`;
  }
  return corpus;
}

/** Runners put the first failure at the start, and their summary at the end. */
function clipped(text: string): string {
  if (text.length <= MAX_OUTPUT_CHARACTERS) return text;
  return `${text.slice(0, MAX_OUTPUT_CHARACTERS * 0.75)}\n…\n${text.slice(-MAX_OUTPUT_CHARACTERS / 4)}`.toWellFormed();
}
