// Builds small projects in temporary folders.
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";

export const REPOSITORY = dirname(import.meta.dirname);

/** A temporary project, which `using` removes. Values that are not text or bytes are written as JSON. */
export function project(files = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "parity-" }));
  const path = (name) => join(root, name);
  const write = (more) => {
    for (const [name, content] of Object.entries(more)) {
      Deno.mkdirSync(dirname(path(name)), { recursive: true });
      if (content instanceof Uint8Array) Deno.writeFileSync(path(name), content);
      else Deno.writeTextFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
    }
  };
  const read = (name) => Deno.readTextFileSync(path(name));
  write(files);
  return {
    root,
    config: path("parity.yaml"),
    path,
    write,
    read,
    json: (name) => JSON.parse(read(name)),
    list: (name = ".") => [...Deno.readDirSync(path(name))].map((entry) => entry.name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
}

/** A temporary copy of a folder under `fixtures/`, with `files` written over it. */
export function fixture(name, files = {}) {
  const copy = project();
  cpSync(join(REPOSITORY, "fixtures", name), copy.root, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (source) => !source.endsWith("/.parity"),
  });
  copy.write(files);
  return copy;
}
