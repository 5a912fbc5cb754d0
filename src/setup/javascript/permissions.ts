import { isAbsolute } from "node:path";
import type { Permissions } from "../../config/config.ts";
import { splitArguments } from "../../runners/arguments.ts";
import { entriesAt, valueAt } from "../folder.ts";
import type { Usage } from "./frameworks.ts";

/** Each kind of permission, with the letter of its short flag. */
const KINDS = { read: "R", write: "W", net: "N", env: "E", run: "", sys: "S", ffi: "" };

/** What the project's own `deno test` grants, and no more. */
export function denoPermissions({ folder, args, config }: Usage): Permissions {
  const { options } = splitArguments(args, () => false);
  const grantOf = (kind: string, letter: string): unknown => {
    const option = options.find(({ name }) =>
      name === `--allow-${kind}` || name === "--allow-all" ||
      (/^-[a-zA-Z]+$/.test(name) && [...name].some((flag) => flag === "A" || flag === letter))
    );
    return option && (option.value?.split(",") ?? true);
  };
  const set = options.find(({ name }) => name === "-P" || name === "--permission-set");
  const named = set?.value ?? valueAt(config, "test", "permissions") ?? "default";
  const configured = set && (typeof named === "string" ? valueAt(config, "permissions", named) : named);
  const granted = new Map(entriesAt(configured));

  return Object.fromEntries(
    Object.entries(KINDS).flatMap(([kind, letter]): [string, boolean | string[]][] => {
      const grant = grantOf(kind, letter) ?? granted.get(kind) ?? granted.get("all");
      if (!Array.isArray(grant)) return grant === true ? [[kind, true]] : [];
      // Paths in test.permissions start at the project root.
      const isRelative = (item: string): boolean =>
        !isAbsolute(item) && (["read", "write", "ffi"].includes(kind) || (kind === "run" && item.includes("/")));
      const rebase = (item: string): string => folder.path !== "" && isRelative(item) ? `${folder.path}/${item}` : item;
      return [[kind, grant.map(String).map(rebase)]];
    }),
  );
}
