// What the scripts that build and check a release share.
import { messageOf } from "../../src/system/errors.ts";
import { remove } from "../../src/system/files.ts";

export function say(line: string): void {
  // deno-lint-ignore no-console
  console.log(line);
}

export function refuse(problem: unknown, code = 1): never {
  // deno-lint-ignore no-console
  console.error(messageOf(problem));
  Deno.exit(code);
}

export async function inScratch<T>(work: (scratch: string) => T | Promise<T>): Promise<T> {
  const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "parity-shipping-" }));
  try {
    return await work(scratch);
  } finally {
    // Windows removes no folder that is still in use, and that must not hide what went wrong.
    try {
      remove(scratch);
    } catch (error) {
      say(`Cannot clean up: ${messageOf(error)}`);
    }
  }
}
