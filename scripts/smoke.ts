// Runs every command of a compiled Parity. It needs `deno` on PATH for the sample's tests, and on Linux bubblewrap.
// usage: deno task smoke [PROGRAM]
import { resolve } from "node:path";
import { isFile } from "../src/system/files.ts";
import { inScratch, refuse, say } from "./shipping/script.ts";
import { tour } from "./shipping/tour.ts";

const [given, ...extra] = Deno.args;
if (extra.length > 0) refuse("usage: deno task smoke [PROGRAM]", 2);
if (given === undefined) {
  say('Skipped: no compiled program was given. Build one with "deno task compile" where Deno can download denort.');
  Deno.exit(0);
}
const program = resolve(Deno.env.get("INIT_CWD") ?? ".", given);
if (!isFile(program)) refuse(`Cannot find the program ${program}`);
await inScratch((scratch) => tour({ command: [program] }, scratch, (name) => say(`${name}: ok`)));
