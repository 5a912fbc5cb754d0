import { createHmac } from "node:crypto";
import { posix } from "node:path";
import { entryInput, folderOfEntry, inputName, isFileInput, variableOf } from "../store/inputs.ts";
import { isCode } from "../syntax/outline.ts";
import { unlessUnreadable } from "../system/errors.ts";
import { entriesOf, statusOf } from "../system/files.ts";
import { shortHash } from "../system/hashes.ts";
import { FileDigests } from "./file_digests.ts";
import { ABSENT, MACHINERY } from "./project_files.ts";

/** The digest of an input that changed while tests ran. Nobody knows which version they saw, so it equals nothing. */
export const UNSTABLE = "?";

/** What a project's inputs held when a run began. */
export class Snapshot {
  /** The project's own files. Other inputs are watched only because a test used them. */
  readonly files: ReadonlySet<string>;
  readonly #root: string;
  readonly #key: string;
  readonly #digests: FileDigests;
  readonly #since = Date.now();
  readonly #states = new Map<string, string>();
  readonly #entries = new Map<string, Map<string, string>>();
  readonly #signatures = new Map<string, string>();

  /** `key` hashes the values of variables. */
  constructor(root: string, key: string, files: Iterable<string>, watched: Iterable<string>) {
    this.#root = root;
    this.#key = key;
    this.#digests = new FileDigests(root);
    this.files = new Set(files);
    for (const names of [this.files, watched]) {
      for (const name of names) if (!this.#states.has(name)) this.#states.set(name, this.#read(name, Infinity));
    }
    this.#digests.save();
  }

  get states(): ReadonlyMap<string, string> {
    return this.#states;
  }

  /** An input's digest. It is watched from now on. */
  watch(name: string): string {
    return this.#states.getOrInsertComputed(name, () => this.#read(name, this.#since));
  }

  /** The input to watch for a file or a listing: itself or, if it is absent, the first entry on its way that is. */
  inputFor(name: string): string {
    let path = name.replace(/\/$/, "");
    if (this.files.has(path) || statusOf(`${this.#root}/${path}`, Deno.lstatSync)) return name;
    while (!statusOf(`${this.#root}/${posix.dirname(path)}`, Deno.lstatSync)) path = posix.dirname(path);
    const folder = posix.dirname(path);
    // Beneath a file, or a link that leads nowhere, it is that file which has to change.
    if (!statusOf(`${this.#root}/${folder}`)?.isDirectory) return name.includes("/") ? folder : name;
    const entry = entryInput(folder, posix.basename(path));
    // An entry that differs only in case is there all along, so only the listing can show this one arriving.
    return this.watch(entry) === ABSENT ? entry : inputName("directory", folder);
  }

  /** Whether a path is a file that has not been written since the run began. */
  isSteadyFile(path: string): boolean {
    const { signature, changedAt } = this.#digests.look(path);
    return signature !== "" && changedAt <= this.#since;
  }

  /** Whether an input still is what a stored digest stands for. */
  matches(name: string, digest: string): boolean {
    const variable = variableOf(name);
    // A shard's store has a key of its own.
    if (variable !== undefined) return digest === this.#hashVariable(variable, digest.split(":")[0] || this.#key);
    return digest !== UNSTABLE && digest === this.watch(name);
  }

  /** Marks the inputs that have changed since the run began as unstable, and gives all that are. */
  settle(): string[] {
    this.#entries.clear();
    for (const [name, digest] of this.#states) {
      if (digest === UNSTABLE || variableOf(name) !== undefined) continue;
      const signature = this.#signatures.get(name);
      const now = this.#read(name, Infinity);
      // Tests may write the same data again, but code that was saved twice may have been something else between.
      const wasRewritten = signature !== this.#signatures.get(name) && isCode(name);
      if (now !== digest || wasRewritten) this.#states.set(name, UNSTABLE);
    }
    const unstable = [...this.#states].filter(([, digest]) => digest === UNSTABLE).map(([name]) => name);
    // A folder that was first listed late does not show what left it earlier.
    for (const path of unstable.filter((path) => this.files.has(path) && !this.#signatures.get(path))) {
      const listing = inputName("directory", posix.dirname(path));
      if (this.#states.has(listing)) this.#states.set(listing, UNSTABLE);
    }
    return unstable;
  }

  /** What was written after `since` may not be what a test saw. */
  #read(name: string, since: number): string {
    const variable = variableOf(name);
    if (variable !== undefined) return this.#hashVariable(variable, this.#key);
    const folder = folderOfEntry(name);
    if (folder !== undefined) return this.#entriesOf(folder).get(name) ?? ABSENT;
    if (!isFileInput(name)) return this.#hashListing(`${this.#root}/${name}`, since);
    const { digest, signature, changedAt } = this.#digests.look(name);
    this.#signatures.set(name, signature);
    return changedAt > since ? UNSTABLE : digest;
  }

  #entriesOf(folder: string): Map<string, string> {
    return this.#entries.getOrInsertComputed(folder, () => {
      const entries = unlessUnreadable(() => entriesOf(`${this.#root}/${folder}`)) ?? [];
      return new Map(entries.map(({ name }) => [entryInput(folder, name), posix.join(folder, name)]));
    });
  }

  #hashListing(folder: string, since: number): string {
    const entries = unlessUnreadable(() => [...Deno.readDirSync(folder)])?.filter(({ name }) => !MACHINERY.test(name));
    if (!entries) return ABSENT;
    const isNew = ({ name }: Deno.DirEntry): boolean => {
      const status = statusOf(folder + name, Deno.lstatSync);
      return ((status?.birthtime ?? status?.ctime)?.getTime() ?? Infinity) > since;
    };
    if (since < Infinity && entries.some(isNew)) return UNSTABLE;
    return shortHash(entries.map(({ name, isDirectory }) => isDirectory ? `${name}/` : name).sort().join("\0"));
  }

  #hashVariable(name: string, key: string): string {
    // Another checkout has another root, and that alone changes no test.
    const value = /^[^=\0]+$/.test(name) ? Deno.env.get(name)?.replaceAll(this.#root, "\0") : undefined;
    if (value === undefined) return ABSENT;
    return `${key}:${createHmac("sha256", key).update(`${name}=${value}`).digest("hex").slice(0, 16)}`;
  }
}
