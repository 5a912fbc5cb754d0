import { basename, isAbsolute, resolve } from "node:path";
import type { TestSettings } from "../config/config.ts";
import { ParityError } from "../system/errors.ts";
import { relativePath } from "../system/paths.ts";

interface Place {
  readonly root: string;
  /** The absolute folder that Deno starts in. */
  readonly cwd: string;
  readonly settings: Pick<TestSettings, "permissions">;
}

/** Once Parity is compiled, the running program is no longer Deno. */
export const DENO_PROGRAM = Deno.build.standalone ? "deno" : Deno.execPath();

const PATH_KINDS = ["read", "write", "ffi"];

export function missingDeno(program: string = DENO_PROGRAM): ParityError {
  const hint = "The compiled Parity does not include Deno. Install Deno 2.9 or newer: https://deno.com";
  return new ParityError(`Cannot find ${program} on PATH`, { hint });
}

/** The flags that grant exactly `test.permissions`. */
export function permissionFlags(place: Place): string[] {
  const grants = Object.entries(place.settings.permissions ?? {}).flatMap(([kind, grant]) => {
    if (grant === true) return [`--allow-${kind}`];
    if (!grant || grant.length === 0) return [];
    return [`--allow-${kind}=${grant.map((item) => spell(kind, item, place)).join(",")}`];
  });
  // Given no permission flag at all, Deno refuses to run where deno.json has permissions for tests.
  return ["--no-prompt", ...grants.length > 0 ? grants : ["--deny-ffi"]];
}

export function isPathGrant(kind: string, item: string): boolean {
  return PATH_KINDS.includes(kind) || (kind === "run" && basename(item) !== item);
}

function spell(kind: string, item: string, { root, cwd }: Place): string {
  // Relative, so that a comma in the project's own location does no harm.
  const spelled = isPathGrant(kind, item) && !isAbsolute(item) ? `./${relativePath(cwd, resolve(root, item))}` : item;
  if (item.trim() === "" || spelled.includes(",")) {
    throw new ParityError(
      `Cannot grant "${item}" in test.permissions.${kind}: an item must not be blank or hold a comma`,
      {
        hint:
          "Deno splits its lists at commas. Give each item its own entry; for a path with a comma, grant a folder above it.",
      },
    );
  }
  return spelled;
}

/** Deno's own advice is a flag, which `test.args` would refuse. */
export function permissionAdvice(output: string): string | undefined {
  const kinds = new Set(output.matchAll(/Requires (read|write|net|env|run|sys|ffi) access/g).map((match) => match[1]));
  if (kinds.size === 0) return undefined;
  const example = [...kinds].map((kind) => `${kind}: true`).join(", ");
  return `Tests get only what test.permissions in parity.yaml grants. Add { ${example} } there, or a list of what to allow.`;
}
