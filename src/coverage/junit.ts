import { stripVTControlCharacters } from "node:util";
import { Fault, refusal } from "./fault.ts";
import { detach } from "./text_stream.ts";
import type { Attributes, XmlVisitor } from "./xml_stream.ts";

/** One `<testcase>` of a JUnit report. */
export interface JunitCase {
  readonly name: string;
  readonly classname: string;
  /** As the report spells it, on the case or else on the nearest suite. */
  readonly file: string | undefined;
  readonly outcome: "pass" | "fail" | "error" | "skip";
  readonly durationMs: number;
  /** Why the case did not pass, without colour codes; otherwise empty. */
  readonly message: string;
}

/** The children that decide a case, strongest first. */
const VERDICTS = [["error", "error"], ["failure", "fail"], ["skipped", "skip"]] as const;
const MAX_MESSAGE_LENGTH = 16_384;

interface OpenCase {
  readonly index: number;
  readonly attributes: Attributes;
  readonly details: Map<string, { readonly summary: string; body: string }>;
}

function messageOf({ summary, body }: { summary: string; body: string }): string {
  const text = body.includes(summary) ? body : `${summary}\n${body}`;
  // The parser leaves the entity of a forbidden character as it is.
  const coloured = text.slice(0, MAX_MESSAGE_LENGTH).replace(/&#(x0*1b|0*27);/gi, "\x1b");
  return detach(stripVTControlCharacters(coloured).trim());
}

function finish({ attributes, details }: OpenCase, suiteFile: string | undefined): JunitCase {
  const verdict = VERDICTS.find(([element]) => details.has(element));
  const file = attributes.file || suiteFile;
  // Surefire groups thousands with commas; some locales make the comma the decimal mark.
  const time = attributes.time ?? "";
  const seconds = Number(time.replaceAll(",", time.includes(".") ? "" : "."));
  return {
    name: detach(attributes.name ?? ""),
    classname: detach(attributes.classname ?? ""),
    file: file && detach(file),
    outcome: verdict?.[1] ?? "pass",
    durationMs: Number.isFinite(seconds) && seconds > 0 ? Math.round(seconds * 1e6) / 1e3 : 0,
    message: verdict ? messageOf(details.get(verdict[0])!) : "",
  };
}

function collectingInto(cases: JunitCase[]): XmlVisitor {
  const open: OpenCase[] = [];
  const suiteFiles: (string | undefined)[] = [];
  let count = 0;
  return {
    open(name, attributes, parents): void {
      if (parents.length === 0 && !/^testsuites?$/.test(name)) {
        throw new Fault(`<${name}> does not start a JUnit report`);
      }
      if (name === "testsuite") suiteFiles.push(attributes.file || suiteFiles.at(-1));
      else if (name === "testcase") open.push({ index: count++, attributes, details: new Map() });
      else if (parents.at(-1) === "testcase" && VERDICTS.some(([element]) => element === name)) {
        const { details } = open.at(-1)!;
        if (details.has(name)) details.get(name)!.body += "\n";
        else details.set(name, { summary: attributes.message ?? "", body: "" });
      }
    },
    text(text, parents): void {
      const detail = parents.at(-2) === "testcase" ? open.at(-1)!.details.get(parents.at(-1)!) : undefined;
      if (detail && detail.body.length < MAX_MESSAGE_LENGTH) detail.body += text;
    },
    close(name): void {
      if (name === "testsuite") suiteFiles.pop();
      else if (name === "testcase") cases[open.at(-1)!.index] = finish(open.pop()!, suiteFiles.at(-1));
    },
  };
}

/** Reads every case of a JUnit report, in order. The totals on suites are ignored, because tools get them wrong. */
export async function readJunit(path: string): Promise<JunitCase[]> {
  const { visitXml } = await import("./xml_stream.ts");
  const cases: JunitCase[] = [];
  try {
    visitXml(path, collectingInto(cases));
  } catch (error) {
    throw refusal(error, `JUnit report ${path}`);
  }
  return cases;
}
