import { Buffer, isUtf8 } from "node:buffer";
import { join } from "node:path";
import { holds } from "../../coverage/lines.ts";
import type { FileLines } from "../../coverage/model.ts";
import { canMutate, type Mutant, mutantsOf } from "../../syntax/mutation/mutants.ts";
import { contentHash, slugOf } from "../../system/hashes.ts";
import type { MutantResult } from "../results.ts";
import { isTestModule } from "./test_modules.ts";

const CONTEXT_CHARACTERS = 60;

/** A source's text, and every fault that can be put into it. */
export interface SourceFile {
  readonly text: string;
  readonly hash: string | undefined;
  readonly mutants: readonly KnownMutant[];
  /** Spells a text as the file is spelled, with its encoding and BOM. */
  encode(text: string): Uint8Array;
}

export interface KnownMutant extends Mutant {
  readonly id: string;
  readonly source: string;
}

/** Reads and parses each source once. */
export class Catalog {
  readonly #root: string;
  readonly #files = new Map<string, Promise<SourceFile>>();
  readonly #isForTests = new Map<string, Promise<boolean>>();

  constructor(root: string) {
    this.#root = root;
  }

  fileOf(source: string): Promise<SourceFile> {
    return this.#files.getOrInsertComputed(source, () => readSource(join(this.#root, source), source));
  }

  /** The mutants that a test executes in the sources that it owns or, if it owns none, in the functions that it calls. */
  async executedBy(covered: ReadonlyMap<string, FileLines>, owns: readonly string[]): Promise<KnownMutant[]> {
    const executed: KnownMutant[][] = [];
    const owned = await this.#withoutTests(owns);
    for (const source of (owned.length > 0 ? owned : await this.#withoutTests(covered.keys())).filter(canMutate)) {
      const lines = covered.get(source);
      if (!lines) continue;
      const { mutants } = await this.fileOf(source);
      executed.push(mutants.filter((mutant) => isExecuted(mutant, lines) && (owned.length > 0 || mutant.body)));
    }
    return executed.flat();
  }

  async #withoutTests(sources: Iterable<string>): Promise<string[]> {
    const kept: string[] = [];
    for (const source of sources) {
      if (!await this.#isForTests.getOrInsertComputed(source, () => isTestModule(join(this.#root, source)))) {
        kept.push(source);
      }
    }
    return kept;
  }
}

export function mutated(text: string, { start, end, replacement }: Mutant): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** A mutant as a one-line diff. */
export function describe(text: string, mutant: KnownMutant): Omit<MutantResult, "status"> {
  const { id, source, mutator, start, end, replacement } = mutant;
  const original = text.slice(start, end);
  const cut = (context: string): string => context.length === CONTEXT_CHARACTERS ? "…" : "";
  const head = /.*$/.exec(text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start))![0];
  const tail = /^.*/.exec(text.slice(end, end + CONTEXT_CHARACTERS))![0];
  let same = 0;
  while (same < original.length && original[same] === replacement[same]) same++;
  const skipped = Math.max(0, same - CONTEXT_CHARACTERS);
  const shown = (code: string): string => {
    const line = ((skipped > 0 ? "…" : cut(head) + head) + code.slice(skipped) + tail + cut(tail)).trim().replace(
      /\s*[\n\t]\s*/g,
      " ",
    );
    return (line.length > 4 * CONTEXT_CHARACTERS ? `${line.slice(0, 4 * CONTEXT_CHARACTERS)}…` : line).toWellFormed();
  };
  const line = mutant.line + original.slice(0, same).split("\n").length - 1;
  return { id, source, line, mutator, before: shown(original), after: shown(replacement) };
}

function isExecuted({ line, statementLine }: Mutant, { covered, executable = [] }: FileLines): boolean {
  return holds(covered, line) || (!holds(executable, line) && holds(covered, statementLine));
}

async function readSource(path: string, source: string): Promise<SourceFile> {
  const bytes = Buffer.from(Deno.readFileSync(path));
  const hash = contentHash(path);
  // Latin-1 gives back the same bytes, whatever the real encoding is.
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const [, bom, text] = /^(\ufeff?)([^]*)/.exec(bytes.toString(encoding)) as unknown as [string, string, string];
  // A fault in a source's own tests would fail them, and prove nothing.
  const inlineTests = text.search(/^if \(import\.meta\.vitest\)/m);
  const lineKeys = text.split(/\r?\n/).map((line) => slugOf(line.trim()));
  const seen = new Map<string, number>();
  const mutants = (await mutantsOf(source, text)).filter(({ start }) => inlineTests < 0 || start < inlineTests)
    .map((mutant) => {
      const { line, start, end, replacement } = mutant;
      const key = [source, lineKeys[line - 1], text.slice(start, end), replacement].join("\0").replaceAll("\r", "");
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return { ...mutant, source, id: slugOf(`${key}\0${seen.get(key)}`) };
    });
  return { text, hash, mutants, encode: (other) => Buffer.from(bom + other, encoding) };
}
