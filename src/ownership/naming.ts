import type { Naming } from "../config/config.ts";

/** The longest of the extensions that a path ends with. */
export function extensionOf(path: string, extensions: readonly string[]): string | undefined {
  return extensions.filter((extension) => path.endsWith(extension)).sort((a, b) => b.length - a.length)[0];
}

/** The name by which a language knows a file: `tests/Unit/CartTest.php` is `Tests\Unit\CartTest`. */
export function identifierOf(path: string, naming: Naming): string {
  const stem = path.slice(0, path.length - (extensionOf(path, naming.sourceExtensions)?.length ?? 0));
  const lowerCase = `${stem}/`.toLowerCase();
  const [root] = [...naming.namespaceRoots.keys()]
    .filter((folder) => folder === "" || lowerCase.startsWith(`${folder.toLowerCase()}/`))
    .sort((a, b) => b.length - a.length);
  if (root === undefined) {
    return stem.replace(/^[a-z]/, (letter) => letter.toUpperCase()).split("/").join(naming.namespaceSeparator);
  }
  // Composer spells a prefix with its final separator.
  const prefix = naming.namespaceRoots.get(root)!.replace(/\\+$/, "");
  return [prefix, ...stem.slice(root.length).split("/")].filter(Boolean).join(naming.namespaceSeparator);
}

/** The file that holds a test. A runner may name several in one, as in `cart.py::doctest`. */
export function fileOfTest(test: string): string {
  return test.replace(/::\w+$/, "");
}
