/** The end of some output, after a line that says how much came before it. */
export function markedTail(text: string, droppedBytes: number): string {
  return droppedBytes > 0 ? `[${droppedBytes} earlier bytes left out]\n${text}` : text;
}

/** Keeps the end of a stream, so that a runner that prints gigabytes costs bounded memory. */
export class OutputTail {
  readonly #limit: number;
  #chunks: Uint8Array[] = [];
  #kept = 0;
  #dropped = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  push(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#kept += chunk.length;
    if (this.#kept > 2 * this.#limit) this.#trim();
  }

  text(): string {
    const text = new TextDecoder().decode(this.#trim());
    return markedTail(text, this.#dropped);
  }

  #trim(): Uint8Array {
    const whole = new Uint8Array(this.#kept);
    this.#chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
    const tail = whole.subarray(Math.max(0, whole.length - this.#limit));
    this.#dropped += whole.length - tail.length;
    this.#chunks = [tail];
    this.#kept = tail.length;
    return tail;
  }
}
