import { join } from "node:path";
import { entriesOf, remove } from "../../src/system/files.ts";

const PAGE_BYTES = 4096;
const MAX_RESIZES = 50;
const ROOMY = "size=256m,nr_inodes=100000";

/** Runs a program that must succeed, and gives what it printed. */
export function must(cwd: string, ...[program, ...args]: string[]): string {
  const { success, stdout, stderr } = new Deno.Command(program!, { args, cwd }).outputSync();
  if (!success) throw new Error(`${program} ${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** What is free on a disk. */
interface Space {
  readonly pages: number;
  readonly inodes: number;
}

/** A small disk of its own, which holds a project and its temporary folder. It needs a private mount namespace. */
export class Arena {
  readonly root: string;
  readonly #disk: string;
  #restores = 0;

  /** `outside` is on another disk. */
  constructor(readonly outside: string) {
    this.#disk = join(outside, "disk");
    this.root = join(this.#disk, "project");
    Deno.mkdirSync(this.#disk);
    must("/", "mount", "-t", "tmpfs", "-o", ROOMY, "tmpfs", this.#disk);
  }

  /** It has a new name each time, since a process clears a temporary folder only once. */
  get temporary(): string {
    return join(this.#disk, "tmp", String(this.#restores));
  }

  /** Empties the disk, and puts a saved project on it, if one is named. */
  restore(name?: string): void {
    for (const entry of entriesOf(this.#disk)) remove(join(this.#disk, entry.name));
    this.#restores++;
    Deno.mkdirSync(this.temporary, { recursive: true });
    Deno.env.set("TMPDIR", this.temporary);
    if (name === undefined) Deno.mkdirSync(this.root);
    else must("/", "cp", "-a", join(this.outside, name), this.root);
  }

  /** Copies the project, and gives the copy's path. */
  save(name: string): string {
    const copy = join(this.outside, name);
    remove(copy);
    must("/", "cp", "-a", this.root, copy);
    return copy;
  }

  /** Leaves only so much room, until disposal. */
  shrink({ pages, inodes }: Space): Disposable {
    for (let attempts = 1;; attempts++) {
      const [blocks, freeBlocks, files, freeFiles] = must("/", "stat", "-f", "-c", "%b %f %c %d", this.#disk)
        .split(" ").map(Number) as [number, number, number, number];
      const size = (blocks - freeBlocks + pages) * PAGE_BYTES;
      try {
        this.#resize(`size=${size},nr_inodes=${files - freeFiles + inodes}`);
        return { [Symbol.dispose]: () => this.#resize(ROOMY) };
      } catch (error) {
        // A test that is still running may have used more meanwhile.
        if (attempts === MAX_RESIZES) throw error;
      }
    }
  }

  /** Makes a file or a folder read-only until disposal. File modes would not stop root. */
  freeze(path: string): Disposable {
    must("/", "mount", "--bind", "-o", "ro", path, path);
    return { [Symbol.dispose]: () => void must("/", "umount", "--lazy", path) };
  }

  #resize(options: string): void {
    must("/", "mount", "--options-mode=ignore", "-o", `remount,${options}`, this.#disk);
  }
}
