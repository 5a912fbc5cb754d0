import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { readText } from "../../src/system/files.ts";
import { run } from "./processes.ts";
import { REPOSITORY } from "./program.ts";

/** One way to start Parity. */
export interface Installation {
  readonly command: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** The URL of `mod.ts`, which a compiled program does not have. */
  readonly library?: string;
}

/** Uses an installation in a folder, which starts empty. */
export class Visitor {
  constructor(readonly installation: Installation, readonly folder: string) {
    Deno.mkdirSync(folder);
  }

  get call(): { cwd: string; env: Readonly<Record<string, string>> } {
    return { cwd: this.folder, env: this.installation.env ?? {} };
  }

  commandOf(...args: string[]): string[] {
    return [...this.installation.command, ...args];
  }

  /** Gives the standard output of a command that has to succeed. */
  async parity(...args: string[]): Promise<string> {
    return (await run(this.commandOf(...args), this.call)).stdout;
  }

  async json<Document>(...args: string[]): Promise<Document> {
    return JSON.parse(await this.parity(...args, "--format=json"));
  }

  /** Starts again, in a new folder. */
  beside(name: string): Visitor {
    return new Visitor(this.installation, join(dirname(this.folder), name));
  }

  copy(fixture: string): void {
    const filter = (path: string): boolean => !path.endsWith(".parity");
    cpSync(join(REPOSITORY, "fixtures", fixture), this.folder, { recursive: true, filter });
  }

  read(name: string): string {
    return readText(join(this.folder, name));
  }

  write(name: string, text: string): void {
    Deno.mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    Deno.writeTextFileSync(join(this.folder, name), text);
  }
}
