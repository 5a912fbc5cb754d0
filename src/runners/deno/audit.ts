import { isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { statusOf } from "../../system/files.ts";
import type { Entry } from "../javascript/tracer/types.ts";

/** One line of the file that `DENO_AUDIT_PERMISSIONS` names. A request for all of a kind has no value. */
interface Access {
  readonly permission: string;
  readonly value: string | null;
}

/** What the log alone does not tell. */
export interface AuditScene {
  readonly cwd: string;
  /** The absolute paths of the modules that ran. */
  readonly modules: ReadonlySet<string>;
  /** Whether the test may have changed folder, which the log shows as a read of that folder. */
  readonly mayChangeFolder: boolean;
  readonly mayRun: boolean;
}

const MARK = /^PARITY (\w+) (.*)$/;
const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** With more folders than this that a test may have moved to, its relative paths count as unknown. */
const MAX_FOLDERS = 16;
/** Fewer names in a row than this are not a walk over the environment. */
const MIN_WALK = 8;
const LOST: readonly Entry[] = [["process", "deno"], ["blindSpot", ""]];

/** What a test did, by Deno's audit log and the marks that trace_hook.js put in it. */
export function auditEntries(log: string, scene: AuditScene): Entry[] {
  try {
    return entriesIn(log.split("\n").slice(0, -1).map((line) => JSON.parse(line)), scene);
  } catch (error) {
    // The log may be torn, and a test can put any text in it.
    if (error instanceof SyntaxError || error instanceof URIError || error instanceof TypeError) return [...LOST];
    throw error;
  }
}

function entriesIn(accesses: readonly Access[], scene: AuditScene): Entry[] {
  const marks = accesses.flatMap(({ value }) => MARK.test(value ?? "") ? [MARK.exec(value!)!] : []);
  const marked = (what: string): string[] =>
    marks.filter((mark) => mark[1] === what).map((mark) => decodeURIComponent(mark[2]!));
  // A Deno that the test starts inherits the variable, and empties the log.
  if (marked("started").length === 0) return [...LOST];

  const values = (...kinds: string[]): string[] =>
    accesses.flatMap(({ permission, value }) => kinds.includes(permission) && value ? [value] : []);
  // Node's API asks for this variable whenever it starts a process, and leaves no other sign.
  const usesNodeApi = scene.mayRun && values("env").includes("NODE_V8_COVERAGE");
  const served = new Set(["0", ...marked("serves")]);
  return [
    ...pathEntries(values("read"), scene),
    ...variablesOf(accesses),
    ...marked("functionText").map((): Entry => ["functionText", ""]),
    ...[...marked("process"), ...usesNodeApi ? ["node:child_process"] : []].map((name): Entry => ["process", name]),
    ...values("net").flatMap((target) => foreignHost(target, served)).map((host): Entry => ["connection", host]),
    ...values("ffi").flatMap((path): Entry[] => [["blindSpot", path], ["file", resolve(scene.cwd, path)]]),
  ];
}

/** The log does not tell a read from a look or a listing, so what is there now decides. */
function pathEntries(given: readonly string[], { cwd, modules, mayChangeFolder }: AuditScene): Entry[] {
  const entries: Entry[] = [];
  const folders = new Set([cwd]);
  // Without a change of folder, a second request for the same path says nothing new.
  for (const value of mayChangeFolder ? given : new Set(given)) {
    if (value.startsWith("file:")) {
      const path = fileURLToPath(value);
      if (modules.has(path)) continue;
      entries.push(["file", path]);
      // It was not imported, so it was started.
      if (SCRIPT.test(path) && statusOf(path)?.isFile) entries.push(["process", "worker thread"]);
      continue;
    }
    const isRelative = !isAbsolute(value);
    if (isRelative && folders.size > MAX_FOLDERS) entries.push(["blindSpot", ""]);
    for (const path of new Set([...folders].map((folder) => resolve(folder, value)))) {
      const isFolder = statusOf(path)?.isDirectory;
      entries.push([isFolder ? "directory" : "file", path]);
      if (isFolder && mayChangeFolder && folders.size <= MAX_FOLDERS) folders.add(path);
    }
  }
  return entries;
}

/** A copy of `process.env` asks for all variables, and then for each. */
function variablesOf(accesses: readonly Access[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < accesses.length; index++) {
    const { permission, value } = accesses[index]!;
    if (permission !== "env" || MARK.test(value ?? "")) continue;
    entries.push(value === null ? ["environment", ""] : ["variable", value]);
    let end = index + 1;
    while (value === null && accesses[end]?.permission === "env" && isSet(accesses[end]!.value)) end++;
    if (end - index > MIN_WALK) index = end - 1;
  }
  return entries;
}

function isSet(name: string | null): boolean {
  return name !== null &&
    (/^(PARITY|DENO)_|^NODE_V8_COVERAGE$|^(OLD)?PWD$/.test(name) || (/^\w+$/.test(name) && Deno.env.has(name)));
}

/** A target is a URL, `HOST:PORT` or `unix:PATH`. */
function foreignHost(target: string, served: ReadonlySet<string>): string[] {
  if (target.startsWith("unix:")) return served.has(target.slice(5)) ? [] : [target.slice(5)];
  const url = URL.parse(target.includes("://") ? target : `tcp://${target}`);
  if (!url) return ["an unknown host"];
  return LOOPBACK.test(url.hostname) && served.has(url.port) ? [] : [url.hostname];
}
