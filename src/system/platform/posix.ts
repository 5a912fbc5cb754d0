import { runInGroup } from "./posix_process.ts";
import type { Platform } from "./types.ts";

export const posix: Platform = {
  name: "Unix",
  programSuffix: "",
  python: { program: "python3", inEnvironment: ["bin/python"] },
  interrupts: ["SIGHUP", "SIGINT", "SIGTERM"],
  isUnix: true,
  cacheFolder: ".cache",

  run: runInGroup,
  shellCommand: (line) => ["/bin/sh", "-c", line],
  shellQuote: (text) => `'${text.replaceAll("'", "'\\''")}'`,
  shellAppend: (line, text) => line + posix.shellQuote(text),
  shellVariables: (line) => [...line.matchAll(/\$\{?([A-Za-z_]\w*)/g)].map(([, name]) => name!),
  programNames: (name) => [name],
  patiently: (operation) => operation(),
  link: (target, path) => Deno.symlinkSync(target, path),
};
