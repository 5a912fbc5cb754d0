import type { Setup } from "./protocol.ts";

/** What tests are known to stub. */
const WATCHED: readonly object[] = [
  ...[globalThis, Deno, console, Math, JSON, Date, Promise, performance, crypto],
  ...[Object.prototype, Array.prototype, String.prototype, Date.prototype],
];

interface Snapshot {
  readonly properties: readonly ReadonlyMap<string, unknown>[];
  readonly surroundings: string;
}

/** Tells whether a file has left the process in a state that could break the next one. */
export class GlobalState {
  readonly #variables: Setup["variables"];
  #snapshot: Snapshot;

  constructor(variables: Setup["variables"]) {
    this.#variables = variables;
    this.#snapshot = this.#take();
  }

  /** Takes the present state as the clean one. */
  accept(): void {
    this.#snapshot = this.#take();
  }

  /** Libraries add globals as they load, and would otherwise cost each file a process: those may be accepted. */
  hasChanged({ acceptsAdditions = false } = {}): boolean {
    const [before, now] = [this.#snapshot, this.#take()];
    const isChanged = before.surroundings !== now.surroundings || before.properties.some((old, index) => {
      const current = now.properties[index]!;
      return (!acceptsAdditions && old.size !== current.size) ||
        old.entries().some(([key, value]) => !Object.is(current.get(key), value));
    });
    if (!isChanged) this.#snapshot = now;
    return isChanged;
  }

  #take(): Snapshot {
    const properties = WATCHED.map((object) => {
      const values = new Map<string, unknown>();
      for (const key of Object.getOwnPropertyNames(object)) {
        // Calling a getter would load the API behind it.
        const { get, value } = Object.getOwnPropertyDescriptor(object, key)!;
        values.set(key, get ?? value);
      }
      return values;
    });
    try {
      const variables = this.#variables === true
        ? Object.entries(Deno.env.toObject()).map(String).sort()
        : this.#variables.map((name) => Deno.env.get(name));
      return { properties, surroundings: JSON.stringify([Deno.cwd(), variables]) };
    } catch (error) {
      // A test has removed the working folder, or revoked a permission.
      return { properties, surroundings: String(error) };
    }
  }
}
