import { Fault } from "../fault.ts";
import { countLines } from "../lines.ts";
import { correctedPercent, FileBuilder } from "../listing.ts";
import type { FileCoverage } from "../model.ts";
import { lineCount, lineNumber, optionalPercent, pathText } from "../values.ts";
import { visitXml } from "../xml_stream.ts";

/** The document that PHPUnit writes for one source. */
export interface Part {
  readonly name: string;
  /** Beneath the project's source folder. Old releases leave it out. */
  readonly folder: string | undefined;
  readonly coverage: FileCoverage;
}

export function readPart(path: string): Part {
  const lines = new FileBuilder();
  let file: Omit<Part, "coverage"> | undefined;
  let total: number | undefined;
  let stated: number | undefined;
  let line = 0;
  let isListed = false;
  const cover = (test: string): void => {
    if (!isListed) lines.add(line, true);
    isListed = true;
    lines.credit(test, line);
  };
  visitXml(path, {
    shortcut: { element: /<covered by="([^"<&\t\r\n]*)"\/>/, take: (match) => cover(match[1]!) },
    open(name, attributes, parents): void {
      if (name === "covered") cover(attributes.by ?? "");
      else if (name === "line") {
        line = parents.at(-1) === "coverage" ? lineNumber(attributes.nr) : 0;
        isListed = false;
      } else if (name === "lines" && parents.at(-2) === "file") {
        total = lineCount(attributes.executable);
        stated = optionalPercent(attributes.percent?.replace(/%$/, "") || undefined);
      } else if (name === "file") {
        file = { name: pathText(attributes.name), folder: attributes.path && pathText(attributes.path) };
      }
    },
  });
  if (!file || total === undefined) throw new Fault("it has no <file> with line totals");
  const { covered, byTest } = lines.build();
  const counts = { executableCount: Math.max(total, countLines(covered)), covered };
  return { ...file, coverage: { ...counts, byTest, statedPercent: correctedPercent(stated, [counts]) } };
}
