import { posix } from "./posix.ts";
import type { Platform } from "./types.ts";
import { windows } from "./windows.ts";

const OTHERS: Partial<Record<typeof Deno.build.os, Platform>> = {
  windows,
  darwin: { ...posix, name: "macOS", cacheFolder: "Library/Caches" },
};

/** The system that Parity runs on. No other module asks which one that is. */
export const platform: Platform = OTHERS[Deno.build.os] ?? posix;
