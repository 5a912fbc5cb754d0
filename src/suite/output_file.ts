const KEPT_BYTES = 32 * 1024;
/** How often the file is emptied, so that endless printing fills no disk. */
const TRIM_MS = 200;

/** The file that a worker appends both its streams to. A case's writes are in it before its verdict is sent. */
export class OutputFile implements Disposable {
  readonly #file: Deno.FsFile;
  readonly #timer = setInterval(() => this.#collect(), TRIM_MS);
  #tail = new Uint8Array();
  #isCut = false;

  constructor(path: string) {
    this.#file = Deno.openSync(path, { read: true, write: true, createNew: true });
  }

  /** The end of what was printed since the last call. */
  take(): string {
    this.#collect(0);
    const text = new TextDecoder().decode(this.#tail);
    const whole = this.#isCut ? `[earlier output left out]\n${text}` : text;
    [this.#tail, this.#isCut] = [new Uint8Array(), false];
    return whole;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#file.close();
  }

  /** Emptying the file while a case runs can lose a write, so it is done only where most is lost anyway. */
  #collect(above = 16 * KEPT_BYTES): void {
    const size = this.#file.seekSync(0, Deno.SeekMode.End);
    if (size <= above) return;
    const bytes = new Uint8Array(Math.min(size, KEPT_BYTES));
    this.#file.seekSync(size - bytes.length, Deno.SeekMode.Start);
    const read = bytes.subarray(0, this.#file.readSync(bytes) ?? 0);
    this.#tail = Uint8Array.from([...this.#tail, ...read].slice(-KEPT_BYTES));
    this.#isCut ||= size > KEPT_BYTES;
    this.#file.truncateSync();
  }
}
