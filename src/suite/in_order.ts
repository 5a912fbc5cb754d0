/** How long a value waits for those before it. */
const PATIENCE_MS = 250;

/** Passes values on by their places, from 0 up, so that any number of workers looks like one. A slow one is skipped. */
export class InOrder<Value> implements Disposable {
  readonly #emit: (value: Value) => void;
  readonly #early = new Map<number, Value>();
  readonly #overtaking = new Set<number>();
  #next = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(emit: (value: Value) => void) {
    this.#emit = emit;
  }

  add(place: number, value: Value): void {
    this.#early.set(place, value);
    for (; this.#overtaking.delete(this.#next) || this.#early.has(this.#next); this.#next++) this.#release(this.#next);
    if (this.#early.size > 0) this.#timer ??= setTimeout(() => this.flush(), PATIENCE_MS);
    else this[Symbol.dispose]();
  }

  /** Passes on all that waits. */
  flush(): void {
    this[Symbol.dispose]();
    for (const place of [...this.#early.keys()].sort((left, right) => left - right)) {
      this.#overtaking.add(place);
      this.#release(place);
    }
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #release(place: number): void {
    const value = this.#early.get(place);
    if (this.#early.delete(place)) this.#emit(value!);
  }
}
