import { messageOf, unlessMissing } from "../system/errors.ts";
import { Fault, located } from "./fault.ts";
import { LIMITS, MIB } from "./limits.ts";

// Shared, because each chunk is decoded before it is handed out.
const buffer = new Uint8Array(64 * 1024);

function open(path: string, maxMiB: number): Deno.FsFile {
  try {
    const info = unlessMissing(() => Deno.statSync(path));
    if (!info) throw new Fault("it does not exist");
    // Opening a pipe would wait for a writer.
    if (!info.isFile) throw new Fault("it is not a regular file");
    if (info.size > maxMiB * MIB) throw new Fault(`it is larger than the limit of ${maxMiB} MiB`);
    return Deno.openSync(path);
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(messageOf(error));
  }
}

/** A file's UTF-8 text in pieces, without its BOM and leading white space. */
export function* readChunks(path: string, maxMiB: number = LIMITS.streamedMiB): Generator<string> {
  using file = open(path, maxMiB);
  const decoder = new TextDecoder();
  let hasStarted = false;
  for (let size: number | null = 0; size !== null;) {
    size = file.readSync(buffer);
    const text = decoder.decode(buffer.subarray(0, size ?? 0), { stream: size !== null });
    const chunk: string = hasStarted ? text : text.trimStart();
    if (chunk === "") continue;
    hasStarted = true;
    yield chunk;
  }
}

/** Visits each line that is not blank, trimmed. A fault gains the number of its line. */
export function forEachLine(path: string, visit: (line: string) => void): void {
  let number = 0;
  let rest = "";
  const take = (raw: string): void => {
    const line = raw.trim();
    number++;
    try {
      if (line.includes("\r")) throw new Fault("lines must end in LF or CRLF, not in CR alone");
      if (line !== "") visit(line);
    } catch (error) {
      throw located(error, `line ${number}`);
    }
  };
  for (const chunk of readChunks(path)) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > LIMITS.textLineMiB * MIB) {
      throw new Fault(`line ${number + 1} is longer than the limit of ${LIMITS.textLineMiB} MiB`);
    }
    rest = lines.pop()!;
    for (const line of lines) take(line);
  }
  take(rest);
}

/** Copies a string, because V8 keeps a whole chunk alive for as long as any slice of it lives. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
