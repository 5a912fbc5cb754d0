import { basename, dirname, join } from "node:path";
import { listProjectFiles } from "../../impact/project_files.ts";
import { ParityError, unlessUnreadable } from "../../system/errors.ts";
import { isEnvironment, isFile, statusOf } from "../../system/files.ts";
import { filesKnownToGit, git, isInRepository, spawnGit } from "../../system/git.ts";
import { projectPath } from "../../system/paths.ts";
import { openTemporary } from "../../system/temporary.ts";
import type { Redact } from "./keys.ts";

const MAX_TEXT_BYTES = 2 * 2 ** 20;
/** Private wherever there is no repository to say otherwise. */
const DOT_ENV = /(^|\/)\.env[^/]*$/;
/** What package managers put in a project, and tests need in order to run. */
const INSTALLED =
  /^(node_modules|site-packages|__pypackages__|\.eggs|\.yarn|\.pnp\.(c?js|loader\.mjs|data\.json))$|\.(egg|dist)-info$/;
/** History and logs can hold any file's content. */
const STATE = /^\.(git|parity)$/;

/** The files of a project that a model may see. All project text in a prompt comes from here. */
export class SharedFiles {
  readonly paths: ReadonlySet<string>;
  readonly #root: string;
  readonly #redact: Redact;

  constructor(root: string, redact: Redact) {
    this.#root = root;
    this.#redact = redact;
    this.paths = new Set(listShared(root));
  }

  /** A link is shared only if what it leads to is. */
  has(path: string): boolean {
    const real = this.paths.has(path) && unlessUnreadable(() => Deno.realPathSync(join(this.#root, path)));
    return !!real && this.paths.has(projectPath(this.#root, real) ?? "");
  }

  /** `undefined` for a file that is not shared, or is no text. */
  read(path: string): string | undefined {
    const text = this.has(path) ? textAt(join(this.#root, path)) : undefined;
    return text && this.#redact(text);
  }

  /**
   * The absolute paths of all else in the project, which no test may read: a folder where that goes for all it holds.
   * Installed packages, environments and the `exposed` project paths are not among them.
   */
  withheld(exposed: readonly string[] = []): string[] {
    const within = (folder: string): string[] => {
      const entries = unlessUnreadable(() => [...Deno.readDirSync(join(this.#root, folder))]);
      if (!entries) return [folder];
      const found = entries.flatMap(({ name, isDirectory, isFile }) => {
        const path = join(folder, name);
        if (this.paths.has(path) || exposed.includes(path) || INSTALLED.test(name)) return [];
        if (!isFile && isEnvironment(join(this.#root, path))) return [];
        return isDirectory && !STATE.test(name) ? within(path) : [path];
      });
      const direct = found.filter((path) => dirname(path) === folder);
      return folder !== "." && direct.length > 0 && direct.length === entries.length ? [folder] : found;
    };
    return within(".").map((path) => join(this.#root, path));
  }
}

/** For a real path outside the project, which may lie in a repository of its own. */
export function isIgnoredOutside(path: string): boolean {
  if (!isInRepository(dirname(path))) return DOT_ENV.test(path);
  const args = ["check-ignore", "--quiet", "--", `./${basename(path)}`];
  // Only 1 means "not ignored".
  return spawnGit(dirname(path), args, "read the ignore rules").code !== 1;
}

/** A file's text, with LF line endings. `undefined` for what is missing, binary or over 2 MiB. */
export function textAt(path: string): string | undefined {
  const status = statusOf(path);
  const bytes = status?.isFile && status.size <= MAX_TEXT_BYTES && unlessUnreadable(() => Deno.readFileSync(path));
  if (!bytes) return undefined;
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.subarray(0, 2).toHex()];
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? undefined : text.replaceAll("\r\n", "\n");
}

function listShared(root: string): string[] {
  if (isInRepository(root)) {
    if (filesKnownToGit(root)) return listProjectFiles(root);
    throw new ParityError(`Cannot tell which files may be sent to a model: git lists none in ${root}`, {
      hint: 'Check that "git status" works there, and that git does not ignore the whole project.',
    });
  }
  const files = listProjectFiles(root).filter((path) => !DOT_ENV.test(path));
  if (!isFile(join(root, ".gitignore"))) return files;
  // An exported tree still says what is private, and git reads that with any repository at hand.
  using lent = openTemporary("git");
  git(lent.path, ["init", "--quiet", "--bare"], "read .gitignore");
  const args = [`--git-dir=${lent.path}`, "--work-tree=.", "ls-files", "-z", "--others", "--exclude-standard"];
  const allowed = new Set(git(root, args, "read .gitignore").split("\0"));
  return files.filter((path) => allowed.has(path));
}
