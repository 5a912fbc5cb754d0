import { deflateSync, inflateSync } from "node:zlib";
import { Damage } from "./store.ts";

/** A store may come from a shared cache, and a small value could otherwise inflate without end. */
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

export function pack(value: unknown): Uint8Array {
  return deflateSync(JSON.stringify(value), { level: 3 });
}

/** The checksum of the deflate format shows the damage that SQLite cannot see. */
export function unpack<T>(data: Uint8Array | string): T {
  try {
    return JSON.parse(
      typeof data === "string" ? data : inflateSync(data, { maxOutputLength: MAX_UNPACKED_BYTES }).toString(),
    );
  } catch (cause) {
    throw new Damage("a value in it cannot be read", { cause });
  }
}
