import { unlessMissing } from "../errors.ts";
import type { Platform } from "./types.ts";
import { cmdAppend, cmdCommand, cmdQuote, programNames } from "./windows_shell.ts";

/** Access denied, which a folder with an open file also gives; a sharing or lock violation; a folder not yet empty. */
const IN_USE = /\(os error (5|32|33|145)\)/;
/** About two and a half seconds in all. */
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640, 1280];

export const windows: Platform = {
  name: "Windows",
  programSuffix: ".exe",
  python: { program: "python", inEnvironment: ["Scripts/python.exe", "python.exe"] },
  interrupts: ["SIGINT", "SIGBREAK"],
  isUnix: false,
  cacheFolder: "AppData/Local",

  run: async (request) => (await import("./windows_process.ts")).runInJob(request),
  shellCommand: cmdCommand,
  shellQuote: cmdQuote,
  shellAppend: cmdAppend,
  shellVariables: (line) => [...line.matchAll(/%([A-Za-z_]\w*)[%:]/g)].map(([, name]) => name!),
  programNames: (name) => programNames(name, Deno.env.get("PATHEXT")),

  // Virus scanners, indexers and Parity's own readers all open files for a moment.
  patiently(operation) {
    for (const pause of PAUSES_MS) {
      try {
        return operation();
      } catch (error) {
        if (!IN_USE.test(String(error))) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
      }
    }
    return operation();
  },

  // A symbolic link needs a privilege. A junction does not, but leads only to a folder.
  link(target, path, original = target) {
    const info = unlessMissing(() => Deno.statSync(original));
    if (info?.isDirectory) Deno.symlinkSync(target, path, { type: "junction" });
    else if (info) Deno.copyFileSync(original, path);
  },
};
