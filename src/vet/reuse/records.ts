import { join } from "node:path";
import type { FileLines } from "../../coverage/model.ts";
import type { Suite } from "../../record/suites.ts";
import { unlessMissing } from "../../system/errors.ts";
import { entriesOf, readText, replaceFile } from "../../system/files.ts";
import { guardPath } from "../../system/guard.ts";
import { slugOf } from "../../system/hashes.ts";
import { makeStateFolder, statePaths } from "../../system/state.ts";
import type { MutantResult, PreflightFinding, Stability } from "../results.ts";
import type { Inputs, Traced } from "./inputs.ts";

const FORMAT_VERSION = 1;

/** What one run of a test shows. */
export interface Measured {
  readonly traced?: Traced | undefined;
  readonly covered: readonly (readonly [source: string, lines: FileLines])[];
}

/** What is known of a test. It holds no output, since that may hold secrets. */
export interface Findings extends Measured {
  readonly preflight: readonly PreflightFinding[];
  readonly stability: Stability | null;
  readonly hasOverlapped: boolean;
  /** A source that it loads from the project itself, and of whose copy it executes nothing. */
  readonly original?: string | undefined;

  readonly mutants: readonly MutantResult[];
  /** The content hashes of the test and of the mutated sources. */
  readonly hashes: Readonly<Record<string, string | undefined>>;
}

/** The kinds of record, each of which has a folder. */
interface Contents {
  readonly findings: Findings;
  readonly lines: Measured;
  readonly listings: { readonly traced?: undefined; readonly tests: readonly string[] };
}

interface Stored<Content> {
  readonly version: number;
  readonly name: string;
  readonly key: string;
  readonly content: Content;
}

/** The results of earlier runs: one small file each, so that runs side by side need no lock. */
export class Records {
  readonly #root: string;
  readonly #inputs: Inputs;
  readonly #reuses: boolean;
  #isFrozen = false;

  constructor(root: string, inputs: Inputs, reuses = true) {
    this.#root = root;
    this.#inputs = inputs;
    this.#reuses = reuses;
  }

  /** Stores nothing more. */
  freeze(): void {
    this.#isFrozen = true;
  }

  /** A record, if none of its inputs has changed. */
  async read<Kind extends keyof Contents>(kind: Kind, suite: Suite, name: string): Promise<Contents[Kind] | undefined> {
    if (!this.#reuses) return undefined;
    const stored = readStored<Contents[Kind]>(join(folderOf(this.#root, kind), `${slugOf(name)}.json`));
    return stored && stored.key === await this.#inputs.keyOf(suite, stored.content.traced) ? stored.content : undefined;
  }

  async write<Kind extends keyof Contents>(
    kind: Kind,
    suite: Suite,
    name: string,
    content: Contents[Kind],
  ): Promise<void> {
    if (this.#isFrozen) return;
    const key = await this.#inputs.keyOf(suite, content.traced);
    makeStateFolder(this.#root);
    const folder = guardPath(this.#root, folderOf(this.#root, kind), { unsafe: "result path", linked: "result path" });
    Deno.mkdirSync(folder, { recursive: true });
    replaceFile(join(folder, `${slugOf(name)}.json`), JSON.stringify({ version: FORMAT_VERSION, name, key, content }));
  }
}

/** The latest findings of each test, whether or not they still hold. */
export function latestFindings(root: string): Map<string, Findings> {
  const folder = folderOf(root, "findings");
  const stored = entriesOf(folder).filter(({ name }) => name.endsWith(".json"))
    .flatMap(({ name }) => readStored<Findings>(join(folder, name)) ?? []);
  return new Map(stored.map(({ name, content }) => [name, content]));
}

function folderOf(root: string, kind: keyof Contents): string {
  return join(statePaths(root).folder, "vet", kind);
}

/** A damaged record is as good as none. */
function readStored<Content>(path: string): Stored<Content> | undefined {
  try {
    const stored: Stored<Content> | null | undefined = unlessMissing(() => JSON.parse(readText(path)));
    return stored?.version === FORMAT_VERSION && stored.content ? stored : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
