import { Fault } from "../fault.ts";
import { type Entry, FileBuilder, hasNoLines, type Listing } from "../listing.ts";
import { hasRun, lineNumber, pathText } from "../values.ts";
import { visitXml } from "../xml_stream.ts";

export function read({ path }: { path: string }): Listing {
  const entries: Entry[] = [];
  const groups: string[] = [];
  let folder = "";
  let source = "";
  let file = new FileBuilder();
  let hasInstructions = false;
  visitXml(path, {
    open(name, attributes, parents): void {
      if (name === "line" && parents.at(-1) === "sourcefile") {
        file.add(lineNumber(attributes.nr), hasRun(attributes.ci));
      } else if (name === "sourcefile") source = pathText(attributes.name);
      else if (name === "package") folder = attributes.name ? `${pathText(attributes.name)}/` : "";
      else if (name === "group") groups.push(pathText(attributes.name ?? ""));
      else if (name === "counter" && parents.at(-1) === "sourcefile") {
        hasInstructions ||= hasRun(attributes.missed) || hasRun(attributes.covered);
      }
    },
    close(name): void {
      if (name === "group") groups.pop();
      if (name !== "sourcefile") return;
      entries.push({
        reference: { kind: "jvm-package", path: folder + source, group: groups.at(-1) },
        coverage: file.build(),
      });
      file = new FileBuilder();
    },
  });
  if (hasInstructions && hasNoLines(entries)) {
    throw new Fault("it holds totals but no lines", "Compile the classes with debug information (javac -g).");
  }
  return { entries };
}
