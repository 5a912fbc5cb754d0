import { Fault, quote, summaryOnly, WRITE_AGAIN } from "../fault.ts";
import { type FileBuilder, FileBuilders, hasNoLines, type Listing, namesTests } from "../listing.ts";
import { forEachLine } from "../text_stream.ts";
import { hasRun, lineNumber, pathText } from "../values.ts";

function unfinished(source: string): Fault {
  return new Fault(`the record of ${source} is cut off before its end_of_record`, WRITE_AGAIN);
}

export function read({ path }: { path: string }): Listing {
  const files = new FileBuilders();
  let file: FileBuilder | undefined;
  let source = "";
  // A test name holds until the next one, across records.
  let test = "";
  let claimsLines = false;
  forEachLine(path, (text) => {
    if (text.startsWith("DA:")) {
      const [number, count = ""] = text.slice(3).split(",", 2);
      if (!file) throw new Fault(`${quote(text)} stands outside a record`, WRITE_AGAIN);
      const line = lineNumber(number);
      const isCovered = hasRun(count);
      file.add(line, isCovered);
      if (isCovered) file.credit(test, line);
    } else if (text.startsWith("SF:") || text.startsWith("KF:")) {
      if (file) throw unfinished(source);
      source = pathText(text.slice(3).trim());
      file = files.of(source);
    } else if (text === "end_of_record") file = undefined;
    else if (text.startsWith("TN:")) test = text.slice(3).trim();
    else if (text.startsWith("LF:")) claimsLines ||= Number(text.slice(3)) > 0;
    else if (!/^([A-Z]+:|#)/.test(text)) throw new Fault(`${quote(text)} is malformed or cut off`, WRITE_AGAIN);
  });
  if (file) throw unfinished(source);
  const entries = files.entries((path) => ({ kind: "file", path }));
  if (claimsLines && hasNoLines(entries)) throw summaryOnly();
  return { entries, hasAttribution: namesTests(entries) };
}
