import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { exists, isDirectory, randomSuffix } from "../../system/files.ts";
import { openTemporary } from "../../system/temporary.ts";
import { shellQuote } from "../launch.ts";
import { realPathOf, visibleEntries } from "./host.ts";
import janitor from "./janitor.sh" with { type: "text" };
import { accessTo, type Mount } from "./mounts.ts";
import { sweepOutput } from "./sweep.ts";

/** Where a sandbox shows the script that it starts. */
export const START_SCRIPT = "/run/parity/start.sh";
/** The end of the name of a file that marks another job's artifact, which may go at any time. */
const MARKER = ".parity-test-artifact";

/** The private folder of one sandboxed launch. It goes with the launch, even if Parity is killed. */
export class Cell implements AsyncDisposable {
  readonly name = `parity-${randomSuffix()}`;
  readonly #temporary = openTemporary("sandbox");
  readonly folder: string = this.#temporary.path;
  #janitor: Deno.ChildProcess | undefined;

  /** Has a command line run once the launch is over, however it ends. */
  guard(cleanup = ":"): void {
    this.#janitor = new Deno.Command("/bin/sh", {
      args: ["-c", janitor, "sh", this.folder, cleanup],
      cwd: "/",
      detached: true,
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    }).spawn();
  }

  /**
   * Writes the script that sets the variables and becomes the command. As a file it keeps values off every command
   * line, and away from the programs that make the sandbox, which `LD_PRELOAD` would otherwise take over.
   */
  startScript(command: readonly string[], env: Readonly<Record<string, string>>, steps: readonly string[]): Mount {
    const exports = Object.entries(env).filter(([name]) => /^[A-Za-z_]\w*$/.test(name))
      .map(([name, value]) => `export ${name}=${shellQuote(value)}`);
    const source = join(this.folder, "start.sh");
    Deno.writeTextFileSync(source, [...steps, ...exports, `exec ${command.map(shellQuote).join(" ")}\n`].join("\n"));
    return { kind: "read", path: START_SCRIPT, source };
  }

  /** Shows an empty file or folder in place of each that exists. */
  hiding(paths: readonly string[]): Mount[] {
    const source = join(this.folder, "empty");
    Deno.writeTextFileSync(source, "");
    return paths.filter((path) => realPathOf(path) === path)
      .map((path) => isDirectory(path) ? { kind: "emptied", path } : { kind: "read", path, source });
  }

  /** Lets the process create `output`: the folder around it is a stand-in, in which all that exists is read-only. */
  standIn(output: string, shown: readonly Mount[]): Mount[] {
    const isShown = accessTo(dirname(output), shown) === "read";
    const mounted = new Set(shown.map(({ path }) => path));
    const [folder, source] = [dirname(output), join(this.folder, "output")];
    Deno.mkdirSync(isDirectory(output) ? join(source, basename(output)) : source, { recursive: true });
    const others = (isShown ? visibleEntries(folder) : []).flatMap(
      ({ name, isFile, isDirectory, isSymlink }): Mount[] => {
        const path = join(folder, name);
        if (path === output || mounted.has(path) || name.endsWith(MARKER) || exists(path + MARKER)) return [];
        if (isSymlink) Deno.symlinkSync(Deno.readLinkSync(path), join(source, name));
        return isFile || isDirectory ? [{ kind: "read", path }] : [];
      },
    );
    return [{ kind: "write", path: folder, source }, ...others];
  }

  /** Copies out what the process left at `output`, if that is a plain file or folder. */
  bringOut(output: string): void {
    const made = join(this.folder, "output", basename(output));
    sweepOutput(made);
    if (exists(made)) cpSync(made, output, { recursive: true, verbatimSymlinks: true });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#janitor) {
      const writer = this.#janitor.stdin.getWriter();
      await Promise.allSettled([writer.write(Uint8Array.of(10)), writer.close(), this.#janitor.status]);
    }
    this.#temporary[Symbol.dispose]();
  }
}
