import { SaxesParser } from "npm:saxes@6.0.0";
import { Fault, located, WRITE_AGAIN } from "./fault.ts";
import { LIMITS, MIB } from "./limits.ts";
import { readChunks } from "./text_stream.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** `parents` holds the names of the enclosing elements, outermost first. Strings that are kept need `detach`. */
export interface XmlVisitor {
  open(name: string, attributes: Attributes, parents: readonly string[]): void;
  close?(name: string, parents: readonly string[]): void;
  text?(text: string, parents: readonly string[]): void;
}

// Runners write terminal colour codes, raw or as entities, although XML 1.0 forbids them.
const TOLERATED = /(disallowed character|malformed character entity)\.$/;

/** Streams a document through a visitor, and refuses one that is malformed or cut off. Nothing is fetched. */
export function visitXml(path: string, visitor: XmlVisitor): void {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let sinceTag = 0;
  let hasEnded = false;
  parser.on("error", ({ message }) => {
    if (TOLERATED.test(message)) return;
    const detail = message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 200);
    throw new Fault(`the XML is ${hasEnded ? "cut off" : "malformed"} (${detail})`, WRITE_AGAIN);
  });
  parser.on("opentag", ({ name, attributes }) => {
    sinceTag = 0;
    visitor.open(name, attributes, parents);
    if (parents.push(name) > LIMITS.xmlDepth) {
      throw new Fault(`elements nest deeper than the limit of ${LIMITS.xmlDepth}`);
    }
  });
  parser.on("closetag", ({ name }) => {
    parents.pop();
    visitor.close?.(name, parents);
  });
  if (visitor.text) {
    for (const event of ["text", "cdata"] as const) parser.on(event, (text) => visitor.text?.(text, parents));
  }
  const write = (chunk: string | null): void => {
    try {
      parser.write(chunk);
      sinceTag += chunk?.length ?? 0;
      if (sinceTag > LIMITS.xmlStretchMiB * MIB) {
        throw new Fault(`one tag or text is longer than the limit of ${LIMITS.xmlStretchMiB} MiB`);
      }
    } catch (error) {
      throw located(error, `line ${parser.line}`);
    }
  };
  for (const chunk of readChunks(path)) write(chunk);
  hasEnded = true;
  write(null);
}
