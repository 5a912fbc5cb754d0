import type { ReferenceKind, References } from "../outline_types.ts";

/** A longer text names no file, and has no place in the store. */
const MAX_NAME_LENGTH = 500;

/** Collects the references of one file. */
export class Found {
  isOpen: boolean = false;
  readonly #names: Map<ReferenceKind, Set<string>> = new Map();

  /** Adds a name. `undefined` stands for one that is computed. */
  add(kind: ReferenceKind, name: string | undefined): void {
    if (name === undefined) this.isOpen = true;
    else if (name.length <= MAX_NAME_LENGTH) this.#names.set(kind, (this.#names.get(kind) ?? new Set()).add(name));
  }

  get references(): References {
    return Object.fromEntries([...this.#names].map(([kind, names]) => [kind, [...names]]));
  }
}
