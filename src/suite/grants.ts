import { resolve } from "node:path";
import type { Permissions } from "../config/config.ts";
import { isPathGrant } from "../execution/deno_flags.ts";
import { isWithin } from "../system/paths.ts";

/** What a case asks for that the config does not grant, as in `read "/etc"`. */
export function excessOf(wanted: Permissions, granted: Permissions, root: string): string[] {
  return Object.entries(wanted).flatMap(([kind, wish]) => {
    const grant = granted[kind] || [];
    if (grant === true || !wish) return [];
    if (wish === true) return [kind];
    return wish.filter((item) => !grant.some((allowed) => covers(kind, allowed, item, root)))
      .map((item) => `${kind} "${item}"`);
  });
}

function covers(kind: string, allowed: string, item: string, root: string): boolean {
  // Deno would read a comma as the start of another item.
  if (item.includes(",") || item.trim() === "") return false;
  if (kind === "env" && allowed.endsWith("*")) return item.startsWith(allowed.slice(0, -1));
  if (kind === "net" && item.replace(/:\d+$/, "") === allowed) return true;
  if (kind === "run" || !isPathGrant(kind, item)) return item === allowed;
  return isWithin(resolve(root, allowed), resolve(root, item));
}

/** Grants these items too. */
export function widened(permissions: Permissions, more: Readonly<Record<string, string>>): Permissions {
  const grants = Object.entries(more).map(([kind, item]) => {
    const grant = permissions[kind] || [];
    return [kind, grant === true || [...grant, item]] as const;
  });
  return { ...permissions, ...Object.fromEntries(grants) };
}
