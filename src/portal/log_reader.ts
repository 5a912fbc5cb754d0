import { unlessMissing } from "../system/errors.ts";
import { shortHash } from "../system/hashes.ts";
import { isLocked } from "../system/lock.ts";
import type { LogPiece } from "./model.ts";

const PIECE_BYTES = 256 * 1024;
/** A new file may get the inode of the one that it replaces, but hardly its first bytes as well. */
const MARK_BYTES = 256;

/**
 * Reads on from a cursor, which holds an offset and a mark of the file: the server keeps nothing for a reader, and
 * still no piece repeats or skips anything. Any other cursor starts from the top. `path` must be free of links.
 */
export function readLog(path: string, cursor: string): LogPiece {
  using file = openPlainFile(path);
  if (!file) return { text: "", cursor: "", isFirst: true, isOpen: false };
  // Asked first, so that a log that is not locked is whole when it is read.
  const isWritten = isLocked(`${path}.lock`);

  const { size, ino, birthtime } = file.statSync();
  const head = readAt(file, 0, Math.min(size, MARK_BYTES));
  const cursorAt = (offset: number): string =>
    `${offset}-${shortHash(`${ino} ${birthtime?.getTime()} ${head.subarray(0, offset).toHex()}`)}`;
  const asked = Number(/^\d+/.exec(cursor)?.[0]);
  const isFirst = !(asked <= size && cursor === cursorAt(asked));
  const offset = isFirst ? 0 : asked;
  const bytes = wholeCharacters(readAt(file, offset, Math.min(size - offset, PIECE_BYTES)));
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return { text, cursor: cursorAt(offset + bytes.length), isFirst, isOpen: isWritten || size - offset > PIECE_BYTES };
}

/** Opens a regular file that no link leads to, even one that was put there meanwhile. */
function openPlainFile(path: string): Deno.FsFile | undefined {
  const inodeOf = (): number | null | undefined =>
    unlessMissing(() => {
      const { isFile, ino } = Deno.lstatSync(path);
      return isFile && Deno.realPathSync(path) === path ? ino : undefined;
    });
  const file = inodeOf() === undefined ? undefined : unlessMissing(() => Deno.openSync(path));
  if (!file || file.statSync().ino === inodeOf()) return file;
  return void file.close();
}

function readAt(file: Deno.FsFile, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  file.seekSync(offset, Deno.SeekMode.Start);
  return bytes.subarray(0, file.readSync(bytes) ?? 0);
}

/** Leaves a last character that is cut short for the next piece. */
function wholeCharacters(bytes: Uint8Array): Uint8Array {
  const start = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  const length = Math.clz32(~((bytes[start] ?? 0) << 24));
  return length <= 4 && start + length > bytes.length ? bytes.subarray(0, start) : bytes;
}
