// Paths as any machine spells them, in one form: `/` separators, dots folded, and an upper-case drive.
import { posix } from "node:path";

const DRIVE = /^[A-Za-z]:(?=\/|$)/;

function withoutFileScheme(path: string): string {
  if (!path.startsWith("file:/")) return path;
  // Not `URL`, which would cut a name at `#` or `?` where the tool did not escape them.
  const local = path.replace(/^file:(\/\/(localhost)?(?=\/))?/, "").replace(/^\/(?=[A-Za-z]:)/, "");
  try {
    return decodeURIComponent(local);
  } catch {
    return local;
  }
}

export function fold(spelling: string): string {
  // `\\?\` is how Windows marks a long path.
  const path = withoutFileScheme(spelling.replaceAll("\\", "/")).replace(/^\/\/\?\//, "");
  return DRIVE.test(path)
    ? path.slice(0, 2).toUpperCase() + posix.normalize(`/${path.slice(2)}`)
    : posix.normalize(path);
}

/** Whether a folded path is absolute on some machine. */
export function isRooted(path: string): boolean {
  return path.startsWith("/") || DRIVE.test(path);
}

/** The folded paths that `path` can stand for, given the folders that the artifact says it is relative to. */
export function spellingsOf(path: string, roots: readonly string[] = []): string[] {
  const folded = fold(path);
  if (isRooted(folded) || roots.length === 0) return [folded];
  return [...new Set(roots.map((root) => fold(`${fold(root)}/${folded}`)))];
}
