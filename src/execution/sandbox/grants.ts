import { resolve } from "node:path";
import type { Permissions, SandboxSettings } from "../../config/config.ts";
import { homeFolder, joinPath } from "../../system/paths.ts";

/** Who else holds the tests to their permissions. */
export interface Enforcement {
  /** Deno's own flags enforce the grants, so the sandbox only has to allow what they allow. */
  readonly hasDenoFlags?: boolean | undefined;
  /** Whether it is known which programs the runner itself needs. */
  readonly knowsPrograms?: boolean | undefined;
}

/** Why a sandbox cannot hold tests to these permissions, if it cannot. */
export function grantProblem(permissions: Permissions, enforcement: Enforcement): string | undefined {
  if (enforcement.hasDenoFlags) return undefined;
  const reasons: Record<string, string | false> = {
    read: restricts(permissions, "read") &&
      !itemsOf(permissions, "read").some((path) => path !== "/" && joinPath(path) === "") &&
      'a runner reads the whole project. Use true, or a list that has "." and the paths outside the project',
    net: itemsOf(permissions, "net").length > 0 &&
      "it gives all hosts or none. Use true, or false, which leaves the tests a loopback of their own",
    run: restricts(permissions, "run") && !enforcement.knowsPrograms &&
      "which programs this runner needs is unknown. Remove the key: what a test starts is confined as well",
    sys: restricts(permissions, "sys") && "only Deno can withhold system information. Remove the key",
    ffi: restricts(permissions, "ffi") &&
      "only Deno can withhold native code. Remove the key: native code is confined as well",
  };
  const [key, reason] = Object.entries(reasons).find(([, reason]) => reason) ?? [];
  return key && `test.permissions.${key} cannot be enforced by a sandbox: ${reason}`;
}

/** Why these settings do not fit together, if they do not. */
export function settingsProblem(settings: SandboxSettings): string | undefined {
  const { backend, image, dockerfile } = settings;
  if (image !== undefined && dockerfile !== undefined) return 'test.sandbox has both "image" and "dockerfile"';
  if (image !== undefined && !/^\w\S*$/.test(image)) return `test.sandbox.image is not an image's name: "${image}"`;
  if (backend === "auto" || hasImage(settings) !== (backend === "bubblewrap")) return undefined;
  return hasImage(settings)
    ? 'test.sandbox has an "image" or a "dockerfile", which bubblewrap cannot use'
    : `test.sandbox needs an "image" or a "dockerfile" for ${backend}, as in { backend: ${backend}, image: "node:22" }`;
}

/** Whether the tests are to run in a container. */
export function hasImage(settings: SandboxSettings | undefined): boolean {
  return Boolean(settings?.image ?? settings?.dockerfile);
}

/** Whether a key is given, and grants less than everything. */
export function restricts(permissions: Permissions, key: string): boolean {
  return (permissions[key] ?? true) !== true;
}

/** The items of a grant that is a list. */
export function itemsOf(permissions: Permissions, key: string): readonly string[] {
  const grant = permissions[key];
  return typeof grant === "object" ? grant : [];
}

/** The absolute paths of a grant that is a list. */
export function pathsOf(permissions: Permissions, key: string, root: string): string[] {
  return itemsOf(permissions, key).map((path) => resolve(root, path.replace(/^~(?=\/|$)/, () => homeFolder() ?? "~")));
}

/** The sandbox's own variables, with those of Parity that `env` grants. Only a grant by name replaces one of the former. */
export function grantedVariables(
  permissions: Permissions,
  own: Readonly<Record<string, string>>,
): Record<string, string> {
  const names = itemsOf(permissions, "env");
  const prefixes = permissions.env === true ? [""] : names.flatMap((name) => /^(.*)\*$/.exec(name)?.[1] ?? []);
  const all = Object.entries(Deno.env.toObject());
  return {
    ...Object.fromEntries(all.filter(([name]) => prefixes.some((prefix) => name.startsWith(prefix)))),
    ...own,
    ...Object.fromEntries(all.filter(([name]) => names.includes(name))),
  };
}
