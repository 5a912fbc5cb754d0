/** Hands out the lowest numbers from 1 up that nobody holds. */
export class Slots {
  readonly #held = new Set<number>();

  lease(count = 1): Disposable & { readonly numbers: readonly number[] } {
    const numbers: number[] = [];
    for (let number = 1; numbers.length < count; number++) if (!this.#held.has(number)) numbers.push(number);
    for (const number of numbers) this.#held.add(number);
    return { numbers, [Symbol.dispose]: () => numbers.forEach((number) => this.#held.delete(number)) };
  }
}
