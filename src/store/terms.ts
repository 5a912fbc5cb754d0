import { Damage, type Store } from "./store.ts";

export type { Terms };

/** The numbered texts of a store, as one transaction finds them. */
class Terms {
  readonly #store: Store;
  readonly #ids = new Map<string, number>();
  readonly #texts = new Map<number, string>();

  constructor(store: Store) {
    this.#store = store;
    for (const { id, text } of store.all<{ id: number; text: string }>("SELECT id, text FROM terms")) {
      this.#learn(id, text);
    }
  }

  idOf(text: string): number | undefined {
    return this.#ids.get(text);
  }

  textOf(id: number): string {
    const text = this.#texts.get(id);
    if (text === undefined) throw new Damage("it lacks a name that it refers to");
    return text;
  }

  /** Numbers a text if it is new. Only within a write. */
  add(text: string): number {
    return this.#ids.get(text) ??
      this.#learn(this.#store.get<{ id: number }>("INSERT INTO terms (text) VALUES (?) RETURNING id", text)!.id, text);
  }

  #learn(id: number, text: string): number {
    this.#ids.set(text, id);
    this.#texts.set(id, text);
    return id;
  }
}

const load = (store: Store): Terms => new Terms(store);

/** Only within a transaction. A run asks for them at each of its parts, and they are read once. */
export function termsOf(store: Store): Terms {
  return store.remember(load);
}
