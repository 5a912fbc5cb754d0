import { dirname, posix, resolve } from "node:path";
import { isWithin } from "../../system/paths.ts";
import { Fault, located, WRITE_AGAIN } from "../fault.ts";
import { MIB } from "../limits.ts";
import { correctedPercent, type Entry, type Listing } from "../listing.ts";
import { optionalPercent, pathText } from "../values.ts";
import { visitXml } from "../xml_stream.ts";
import { type Part, readPart } from "./phpunit_part.ts";
import { readInThreads } from "./phpunit_threads.ts";

/** A worker takes about as long to start as a few MiB take to read, and each costs memory. */
const BYTES_PER_WORKER = 16 * MIB;
const MAX_WORKERS = 2;

interface Index {
  source: string;
  stated: number | undefined;
  readonly hrefs: string[];
}

function readIndex(path: string): Index {
  const index: Index = { source: "", stated: undefined, hrefs: [] };
  const hrefs = new Set<string>();
  visitXml(path, {
    open(name, attributes, parents): void {
      if (name === "project") index.source = pathText(attributes.source ?? attributes.name ?? "");
      else if (name === "file") hrefs.add(pathText(attributes.href).replaceAll("\\", "/"));
      else if (name === "lines" && parents.at(-3) === "project") {
        index.stated = optionalPercent(attributes.percent?.replace(/%$/, "") || undefined);
      }
    },
  });
  return { ...index, hrefs: [...hrefs] };
}

function findPart(folder: string, href: string): { path: string; size: number } {
  const outside = (): Fault => new Fault(`its part ${href} lies outside its folder`);
  if (!isWithin(folder, href)) throw outside();
  let path, size;
  try {
    path = Deno.realPathSync(resolve(folder, href));
    size = Deno.statSync(path).size;
  } catch {
    throw new Fault(`its part ${href} is missing`, WRITE_AGAIN);
  }
  if (!isWithin(folder, path)) throw outside();
  return { path, size };
}

/** Keeps one copy of each test's name, however many parts repeat it. */
function sharingNames(part: Part, names: Map<string, string>): Part {
  const byTest = new Map<string, readonly number[]>();
  for (const [test, lines] of part.coverage.byTest) {
    if (!names.has(test)) names.set(test, test);
    byTest.set(names.get(test)!, lines);
  }
  return { ...part, coverage: { ...part.coverage, byTest } };
}

export async function read({ path }: { path: string }): Promise<Listing> {
  const { source, stated, hrefs } = readIndex(path);
  const folder = Deno.realPathSync(dirname(path));
  const files = hrefs.map((href) => findPart(folder, href));
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const workerCount = Math.min(Math.floor(bytes / BYTES_PER_WORKER), navigator.hardwareConcurrency - 1, MAX_WORKERS);
  const names = new Map<string, string>();
  const parts = new Map<number, Part>();
  if (workerCount > 0) {
    const paths = files.map(({ path }) => path);
    await readInThreads(paths, workerCount, (index, part) => parts.set(index, sharingNames(part, names)));
  }
  const entries = hrefs.map((href, index): Entry => {
    try {
      const part = parts.get(index) ?? sharingNames(readPart(files[index]!.path), names);
      const path = `${part.folder ?? posix.dirname(href)}/${part.name}`.replace(/^[/\\]+/, "");
      return { reference: { kind: "file", path, roots: [source] }, coverage: part.coverage };
    } catch (error) {
      throw located(error, href);
    }
  });
  const statedPercent = correctedPercent(stated, entries.map(({ coverage }) => coverage));
  return { entries, hasAttribution: true, statedPercent };
}
