/** One output stream. */
export interface Stream {
  write(text: string): void;
  /** Absent unless it is a terminal. */
  readonly columns: number | undefined;
}

/** All that the command line touches of the outside, apart from the project. */
export interface Terminal {
  readonly stdout: Stream;
  readonly stderr: Stream;
  env(name: string): string | undefined;
}

/** What `systemTerminal` needs of a standard stream. */
type Device = Pick<typeof Deno.stdout, "writeSync" | "isTerminal">;

export function systemTerminal(stdout: Device = Deno.stdout, stderr: Device = Deno.stderr): Terminal {
  return { stdout: streamOf(stdout), stderr: streamOf(stderr), env: (name) => Deno.env.get(name) };
}

function streamOf(device: Device): Stream {
  return {
    get columns() {
      return device.isTerminal() ? Deno.consoleSize().columns || 80 : undefined;
    },
    write(text) {
      for (let rest = new TextEncoder().encode(text); rest.length > 0;) {
        try {
          rest = rest.subarray(device.writeSync(rest));
        } catch (error) {
          // A reader that has left, as `head` or a closed terminal has, changes no verdict. A slow one is waited for.
          if (error instanceof Deno.errors.BrokenPipe || (error as { code?: string }).code === "EIO") return;
          if (!(error instanceof Deno.errors.WouldBlock)) throw error;
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
      }
    },
  };
}
