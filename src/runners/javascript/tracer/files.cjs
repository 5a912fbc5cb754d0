// @ts-check
/** @import { Entry, Kind, Note } from "./types.ts" */
const { Buffer } = require("node:buffer");
const fs = require("node:fs");
const { isBuiltin } = require("node:module");
const { isAbsolute, resolve } = require("node:path");
const process = require("node:process");
const { fileURLToPath } = require("node:url");
const { before, slashed } = require("./wrap.cjs");

// Tests may mock any of these.
const { readdirSync, realpathSync: { native: realPath }, constants: { O_WRONLY } } = fs;
const { cwd } = process;

/** @type {Record<string, Kind>} What each function does to its first argument. */
const PLAIN = {
  readFile: "file",
  createReadStream: "file",
  openAsBlob: "file",
  copyFile: "file",
  link: "file",
  readlink: "file",
  rename: "probe",
  access: "probe",
  exists: "probe",
  stat: "probe",
  lstat: "probe",
  realpath: "probe",
};
const PACKAGE = /^.*\/node_modules(\/(@[^/]+\/)?[^/]+|$)/;
/** Node's own loaders put it before a path on Windows. */
const LONG_PATH_MARK = /^\/\/\?\/(?=[a-z]:)/i;
const WILDCARD = /[*?[{(]/;

/** @type {Map<string, string | undefined>} */
const linkedPackages = new Map();

/** @type {(folder: string) => string | undefined} The real folder of a package that is only linked, as in a workspace. */
const linkedFolder = (folder) => {
  try {
    return [slashed(realPath(folder))].find((real) => !PACKAGE.test(real));
  } catch {
    return undefined;
  }
};

/** @type {(given: unknown) => string | undefined} The absolute path, unless it is a descriptor or in a package. */
const pathOf = (given) => {
  if (typeof given !== "string") {
    if (ArrayBuffer.isView(given)) return pathOf(Buffer.from(/** @type {Uint8Array} */ (given)).toString());
    return Object(given).href ? pathOf(fileURLToPath(Object(given).href)) : undefined;
  }
  const path = slashed(isAbsolute(given) ? resolve(given) : resolve(cwd(), given)).replace(LONG_PATH_MARK, "");
  const folder = path.includes("/node_modules") && PACKAGE.exec(path)?.[0];
  if (!folder) return path;
  if (!linkedPackages.has(folder)) linkedPackages.set(folder, linkedFolder(folder));
  const real = linkedPackages.get(folder);
  return real && real + path.slice(folder.length);
};

/** @type {(folder: string, depth: number, withFiles?: boolean) => Generator<Entry>} */
function* beneath(folder, depth, withFiles) {
  let children;
  try {
    children = readdirSync(folder, { withFileTypes: true });
  } catch {
    return;
  }
  yield ["directory", folder];
  for (const child of children) {
    const path = `${folder}/${child.name}`;
    if (!child.isDirectory() && withFiles) yield ["file", path];
    if (child.isFile() || depth <= 1 || /^(node_modules|\.git|\.parity)$/.test(child.name)) continue;
    // Links can form a ring.
    yield* beneath(path, child.isDirectory() ? depth - 1 : Math.min(depth - 1, 4), withFiles);
  }
}

/** @type {(note: Note) => void} */
const traceFiles = (note) => {
  /** @type {(kind: Kind, given: unknown, depth?: number, withFiles?: boolean) => void} */
  const touch = (kind, given, depth, withFiles) => {
    const path = pathOf(given);
    if (path) note(kind, path, depth ? () => beneath(path, depth, withFiles) : undefined);
  };
  /** @type {(name: string, listener: (args: unknown[]) => void) => void} */
  const inAllForms = (name, listener) => {
    for (const owner of [fs, fs.promises]) for (const form of [name, `${name}Sync`]) before(owner, form, listener);
  };
  /** @type {(pattern: string, from: string) => void} */
  const search = (pattern, from) => {
    const parts = slashed(pattern).split("/");
    const first = parts.findIndex((part) => WILDCARD.test(part));
    if (first < 0) return touch("probe", resolve(from, pattern));
    const depth = pattern.includes("**") ? Infinity : parts.length - first;
    touch("directory", resolve(from, parts.slice(0, first).join("/")), depth);
  };

  for (const owner of [fs.realpath, fs.realpathSync]) before(owner, "native", ([path]) => touch("probe", path));
  for (const [name, kind] of Object.entries(PLAIN)) inAllForms(name, ([path]) => touch(kind, path));
  inAllForms("open", ([path, flags]) => {
    const onlyWrites = typeof flags === "number"
      ? flags & O_WRONLY
      : typeof flags === "string" && /^[wa]x?s?$/.test(flags);
    if (!onlyWrites) touch("file", path);
  });
  for (const name of ["readdir", "opendir"]) {
    inAllForms(name, ([path, options]) => touch("directory", path, Object(options).recursive ? Infinity : 0));
  }
  inAllForms("cp", ([path]) => touch("file", path, Infinity, true));
  inAllForms("glob", ([patterns, options]) => {
    const from = pathOf(Object(options).cwd ?? ".");
    if (from) { for (const pattern of [patterns].flat()) search(String(pattern), from); }
  });
  before(process, "loadEnvFile", ([path]) => touch("file", path ?? ".env"));
  before(process, "dlopen", ([, path]) => (touch("file", path), note("blindSpot", slashed(String(path)))));
  if (isBuiltin("node:sqlite")) {
    before(quietSqlite(), "DatabaseSync", ([path]) => {
      if (path && path !== ":memory:") touch("file", String(path).startsWith("file:") ? sqliteUri(String(path)) : path);
    });
  }
};

/** @type {(uri: string) => string} */
const sqliteUri = (uri) => decodeURIComponent(uri.replace(/^file:(\/\/[^/]*)?|[?#].*/g, ""));

/** @type {() => object} Some versions of Node warn as this module loads. */
const quietSqlite = () => {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return require("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
};

module.exports = { pathOf, traceFiles };
