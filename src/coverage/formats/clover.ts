import { summaryOnly } from "../fault.ts";
import { type Entry, FileBuilder, type Listing } from "../listing.ts";
import { hasRun, lineCount, lineNumber, pathText } from "../values.ts";
import { type Attributes, visitXml } from "../xml_stream.ts";

type MethodLine = readonly [line: number, isCovered: boolean];

class CloverFile {
  readonly #lines = new FileBuilder();
  /** Method lines that no statement follows. */
  readonly #bareMethods: MethodLine[] = [];
  #followsMethod = false;
  #listedStatements = 0;
  statedStatements = 0;

  constructor(readonly path: string) {}

  addLine({ num, type, count, truecount, falsecount }: Attributes): void {
    const line = lineNumber(num);
    const isCovered = count === undefined ? hasRun(truecount) || hasRun(falsecount) : hasRun(count);
    if (type === "method") this.#bareMethods.push([line, isCovered]);
    else {
      if (this.#followsMethod) this.#bareMethods.pop();
      this.#lines.add(line, isCovered);
      this.#listedStatements++;
    }
    this.#followsMethod = type === "method";
  }

  finish(): Entry {
    if (this.statedStatements > this.#listedStatements) {
      if (this.#listedStatements + this.#bareMethods.length === 0) throw summaryOnly();
      // PHPUnit lists a one-line method only as a method, yet counts it as a statement.
      for (const [line, isCovered] of this.#bareMethods) this.#lines.add(line, isCovered);
    }
    return { reference: { kind: "file", path: this.path }, coverage: this.#lines.build() };
  }
}

export function read({ path }: { path: string }): Listing {
  const entries: Entry[] = [];
  let file: CloverFile | undefined;
  visitXml(path, {
    open(name, attributes, parents): void {
      if (name === "line") file?.addLine(attributes);
      else if (name === "file") file = new CloverFile(pathText(attributes.path || attributes.name));
      else if (name === "metrics" && file && parents.at(-1) === "file") {
        file.statedStatements = lineCount(attributes.statements ?? 0);
      }
    },
    shortcut: {
      // PHPUnit's order of attributes, then Istanbul's.
      element: /<line num="(\d+)" (?:type="stmt" count="(\d+)"|count="(\d+)" type="stmt")\/>/,
      take: (match) => file?.addLine({ num: match[1], type: "stmt", count: match[2] ?? match[3] }),
    },
    close(name): void {
      if (name !== "file" || !file) return;
      entries.push(file.finish());
      file = undefined;
    },
  });
  return { entries };
}
