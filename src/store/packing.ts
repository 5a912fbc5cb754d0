import { deflateSync, inflateSync } from "node:zlib";
import { Damage } from "./store.ts";

export function pack(value: unknown): Uint8Array {
  return deflateSync(JSON.stringify(value), { level: 3 });
}

/** The checksum of the deflate format shows the damage that SQLite cannot see. */
export function unpack<T>(data: Uint8Array | string): T {
  try {
    return JSON.parse(typeof data === "string" ? data : inflateSync(data).toString());
  } catch (cause) {
    throw new Damage("a value in it cannot be read", { cause });
  }
}
