import { SaxesParser } from "npm:saxes@6.0.0";
import { Fault, located, WRITE_AGAIN } from "./fault.ts";
import { LIMITS, MIB } from "./limits.ts";
import { readChunks } from "./text_stream.ts";

export { SaxesParser };

export type Attributes = Readonly<Record<string, string | undefined>>;

/**
 * The usual spelling of an empty element that makes up most of a document. Where it has a line to itself, it is matched
 * in place of being parsed, which is several times faster. Any other spelling still reaches `open`.
 */
export interface Shortcut {
  /** Matches only well-formed text that has no entity and no line break. */
  readonly element: RegExp;
  take(match: RegExpExecArray): void;
}

/** `parents` holds the names of the enclosing elements, outermost first. Strings that are kept need `detach`. */
export interface XmlVisitor {
  open(name: string, attributes: Attributes, parents: readonly string[]): void;
  close?(name: string, parents: readonly string[]): void;
  text?(text: string, parents: readonly string[]): void;
  readonly shortcut?: Shortcut;
}

// Runners write terminal colour codes, raw or as entities, although XML 1.0 forbids them.
const TOLERATED = /(disallowed character|malformed character entity)\.$/;

/** Streams a document through a visitor, and refuses one that is malformed or cut off. Nothing is fetched. */
export function visitXml(path: string, visitor: XmlVisitor): void {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let written = 0;
  let lastTagEnd = -1;
  let skippedLines = 0;
  let hasEnded = false;
  parser.on("error", ({ message }) => {
    if (TOLERATED.test(message)) return;
    const detail = message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 200);
    throw new Fault(`the XML is ${hasEnded ? "cut off" : "malformed"} (${detail})`, WRITE_AGAIN);
  });
  parser.on("opentag", ({ name, attributes }) => {
    lastTagEnd = parser.position;
    visitor.open(name, attributes, parents);
    if (parents.push(name) > LIMITS.xmlDepth) {
      throw new Fault(`elements nest deeper than the limit of ${LIMITS.xmlDepth}`);
    }
  });
  parser.on("closetag", ({ name }) => {
    lastTagEnd = parser.position;
    parents.pop();
    visitor.close?.(name, parents);
  });
  if (visitor.text) {
    for (const event of ["text", "cdata"] as const) parser.on(event, (text) => visitor.text?.(text, parents));
  }
  const write = (text: string): void => {
    parser.write(text);
    written += text.length;
    if (written - lastTagEnd > LIMITS.xmlStretchMiB * MIB) {
      throw new Fault(`one tag or text is longer than the limit of ${LIMITS.xmlStretchMiB} MiB`);
    }
  };
  const { shortcut } = visitor;
  const pattern = shortcut && new RegExp(`\\r?\\n[ \\t]{0,80}${shortcut.element.source}`, "g");
  const feed = (chunk: string): void => {
    let from = 0;
    for (let match; (match = pattern?.exec(chunk));) {
      if (match.index > from) write(chunk.slice(from, match.index));
      from = match.index;
      // Only straight after a tag is this markup for certain, and not part of a comment or CDATA.
      if (lastTagEnd !== written || parents.length === 0) continue;
      skippedLines++;
      shortcut!.take(match);
      from += match[0].length;
    }
    write(chunk.slice(from));
  };
  const locating = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      throw located(error, `line ${parser.line + skippedLines}`);
    }
  };
  for (const chunk of readChunks(path)) locating(() => feed(chunk));
  hasEnded = true;
  locating(() => parser.close());
}
