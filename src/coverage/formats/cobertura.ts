import { Fault, summaryOnly } from "../fault.ts";
import { LIMITS } from "../limits.ts";
import { type FileBuilder, FileBuilders, hasNoLines, type Listing } from "../listing.ts";
import { hasRun, lineNumber, pathText } from "../values.ts";
import { visitXml } from "../xml_stream.ts";

export function read({ path }: { path: string }): Listing {
  const files = new FileBuilders();
  const sources = new Set<string>();
  let file: FileBuilder | undefined;
  let source = "";
  let claimsLines = false;
  visitXml(path, {
    open(name, attributes, parents): void {
      if (name === "line") {
        // The lines under <methods> repeat those of the class, and add declarations.
        if (parents.at(-2) !== "class") return;
        file?.add(lineNumber(attributes.number ?? attributes.nr), hasRun(attributes.hits));
      } else if (name === "class") file = files.of(pathText(attributes.filename));
      else if (name === "coverage") {
        const rate = Number(attributes["line-rate"]);
        claimsLines = Number(attributes["lines-valid"]) > 0 || (rate > 0 && rate < 1);
      }
    },
    text(text, parents): void {
      if (parents.at(-1) === "source") source += text;
    },
    close(name): void {
      if (name !== "source") return;
      if (sources.add(pathText(source.trim())).size > LIMITS.sourceRoots) {
        throw new Fault(`it has more <source> roots than the limit of ${LIMITS.sourceRoots}`);
      }
      source = "";
    },
  });
  const roots = [...sources];
  const entries = files.entries((path) => ({ kind: "file", path, roots }));
  if (claimsLines && hasNoLines(entries)) throw summaryOnly();
  return { entries };
}
