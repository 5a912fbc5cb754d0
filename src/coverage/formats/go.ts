import { Fault, quote, WRITE_AGAIN } from "../fault.ts";
import { LIMITS } from "../limits.ts";
import { FileBuilders, type Listing, type Reference } from "../listing.ts";
import { forEachLine } from "../text_stream.ts";
import { hasRun, lineNumber, pathText } from "../values.ts";

const MODE = /^mode: *(set|count|atomic)$/;
/** What follows the path: `firstLine.column,lastLine.column statements count`. */
const BLOCK = /^:(\d+)\.\d+,(\d+)\.\d+\s+(\d+)\s+(\S+)$/;

/** Outside a module, Go writes a file's own path, in GOPATH mode after an underscore. */
function refer(path: string): Reference {
  const isFilePath = /^(_?\/|\.\.?[/\\]|[A-Za-z]:)/.test(path);
  return isFilePath ? { kind: "file", path: path.replace(/^_/, "") } : { kind: "go-import", path };
}

export function read({ path }: { path: string }): Listing {
  const files = new FileBuilders();
  forEachLine(path, (text) => {
    if (MODE.test(text)) return;
    const colon = text.lastIndexOf(":");
    const block = BLOCK.exec(text.slice(colon));
    if (!block) throw new Fault(`${quote(text)} is malformed or cut off`, WRITE_AGAIN);
    const first = lineNumber(block[1]);
    const last = lineNumber(block[2]);
    if (last < first) throw new Fault(`the block ends on line ${last}, before it starts`);
    if (last - first >= LIMITS.blockLines) {
      throw new Fault(`the block is longer than the limit of ${LIMITS.blockLines} lines`);
    }
    const file = files.of(pathText(text.slice(0, colon)));
    if (Number(block[3]) > 0) file.add(first, hasRun(block[4]), last);
  });
  return { entries: files.entries(refer) };
}
