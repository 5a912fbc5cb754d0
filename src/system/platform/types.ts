/** A program to run, and where its output goes. */
export interface ProcessRequest {
  readonly command: readonly string[];
  readonly cwd: string;
  /** Added to the inherited environment, unless `clearEnv` is set. */
  readonly env: Readonly<Record<string, string>>;
  readonly clearEnv: boolean;
  readonly files?: StreamFiles | undefined;
  /** Ends the whole process tree. */
  readonly signal: AbortSignal;
  onStdout(chunk: Uint8Array): void;
  onStderr(chunk: Uint8Array): void;
}

/** Absolute paths that take the place of a process's streams. */
export interface StreamFiles {
  readonly input: string;
  /** Both output streams are appended to it. */
  readonly output?: string;
}

/** Where Python lies. */
export interface PythonLayout {
  /** Its name on PATH. */
  readonly program: string;
  /** Its paths within a virtual or conda environment. */
  readonly inEnvironment: readonly string[];
}

/** All that Parity does differently from one operating system to the next. */
export interface Platform {
  readonly name: string;
  /** What ends the name of a compiled program. */
  readonly programSuffix: string;
  readonly python: PythonLayout;
  /** The signals that ask Parity to stop. */
  readonly interrupts: readonly Deno.Signal[];
  /** Whether there are `/bin/sh`, Unix sockets, and the paths that a sandbox mounts. */
  readonly isUnix: boolean;
  /** Where programs keep their caches, from the home folder. */
  readonly cacheFolder: string;

  /**
   * Runs a program, ends what it leaves behind, and gives its exit code: 127 if it was not found, and 128 plus the
   * signal if one ended it. The tree also ends if Parity is killed.
   */
  run(request: ProcessRequest): Promise<number>;
  /** The arguments that have the system shell run a command line. */
  shellCommand(line: string): string[];
  /** Makes text one literal word of a shell command line. */
  shellQuote(text: string): string;
  /** Puts literal text at the end of a command line, as the whole of a word or the next part of one. */
  shellAppend(line: string, text: string): string;
  /** The names of the variables that a shell command line reads. */
  shellVariables(line: string): string[];
  /** The file names that a program may have, in the order to try. */
  programNames(name: string): string[];
  /** Does a rename, a removal or an opening that another process's open handle may hold up for a moment. */
  patiently<T>(operation: () => T): T;
  /** Makes `path` stand for `target`, which is absolute. `original` is what `target` is or will be a copy of. */
  link(target: string, path: string, original?: string): void;
}
