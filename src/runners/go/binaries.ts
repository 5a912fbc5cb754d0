import { join } from "node:path";
import { type Exit, launch } from "../../execution/launch.ts";
import { slugOf } from "../../system/hashes.ts";
import { platform } from "../../system/platform/platform.ts";
import type { RunnerContext } from "../runner.ts";
import type { GoPackage } from "./packages.ts";

/** The packages' test binaries. They stay in the cache, where `go` relinks only those that are out of date. */
export class TestBinaries {
  readonly #context: RunnerContext;
  readonly #flags: readonly string[];
  readonly #folders = new Map<GoPackage, string>();
  readonly #builds = new Map<GoPackage, Exit>();

  constructor(context: RunnerContext, flags: readonly string[], packages: readonly GoPackage[]) {
    this.#context = context;
    this.#flags = flags;
    // One command builds many packages into a folder, but no two of the same name.
    for (const namesakes of Map.groupBy(packages, (found) => `${found.module}/${binaryName(found)}`).values()) {
      namesakes.forEach((found, index) => {
        this.#folders.set(found, join(context.cache, slugOf(JSON.stringify([found.module, flags, index]))));
      });
    }
  }

  pathOf(found: GoPackage): string {
    return join(this.#folders.get(found)!, binaryName(found) + platform.programSuffix);
  }

  /** What the compiler or `go vet` said, if the package did not build. */
  failureOf(found: GoPackage): Exit | undefined {
    const exit = this.#builds.get(found)!;
    return exit.code === 0 ? undefined : exit;
  }

  async build(packages: Iterable<GoPackage>): Promise<void> {
    const missing = new Set([...packages].filter((found) => !this.#builds.has(found)));
    for (const group of Map.groupBy(missing, (found) => this.#folders.get(found)).values()) await this.#build(group);
  }

  async #build(group: readonly GoPackage[]): Promise<void> {
    const { signal } = this.#context;
    const output = `${this.#folders.get(group[0]!)}/`;
    const command = ["go", "test", "-c", "-cover", ...this.#flags, "-o", output, ...group.map(({ folder }) => folder)];
    const exit = await launch({ command, cwd: group[0]!.module, signal });
    signal.throwIfAborted();
    if (exit.code === 0 || group.length === 1) { for (const found of group) this.#builds.set(found, exit); }
    else {
      // Halves tell the broken packages from the rest.
      await this.#build(group.slice(0, group.length >> 1));
      await this.#build(group.slice(group.length >> 1));
    }
  }
}

/** `go` names a binary after the last part of the import path that is not a major version. */
function binaryName({ importPath }: GoPackage): string {
  return `${importPath.replace(/\/v([2-9]|[1-9]\d+)$/, "").split("/").at(-1)}.test`;
}
