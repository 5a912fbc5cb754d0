import { joinPath } from "../../system/paths.ts";
import { type Ecosystem, lineageOf } from "../ecosystem.ts";
import { entriesAt, stringsAt } from "../folder.ts";

export const php: Ecosystem = {
  name: "PHP",
  manifests: ["composer.json", "phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"],
  extensions: [".php"],
  affixes: [{ prefix: "", suffix: "Test" }],
  testFolders: ["test", "**/tests", "**/Tests"],
  ignored: ["**/*.blade.php", "rector.php", "ecs.php"],
  sourceFolders: ["src", "app", "lib", "*"],
  installFolder: "vendor",
  isNestedPackage: (folder) => folder.has("composer.json"),
  async setUp(found) {
    const { folder } = found;
    const composer = await folder.value("composer.json");
    const [own, dev] = [psr4(composer, "autoload"), psr4(composer, "autoload-dev")];
    // In a repository of components, PHPUnit is often installed at the top alone.
    const top = lineageOf(found).find(({ folder }) => folder.has("vendor/autoload.php")) ?? found;
    return {
      test: { runner: "phpunit", cwd: top.folder.path },
      notes: ["Measuring needs PCOV or Xdebug in PHP."],
      sourceFolders: own.map(([path]) => path),
      namespaceRoots: Object.fromEntries([...own, ...dev].map(([path, name]) => [folder.pathOf(path) || ".", name])),
    };
  },
};

/** Each folder of a PSR-4 map, with its namespace. */
function psr4(composer: unknown, section: string): [string, string][] {
  return entriesAt(composer, section, "psr-4").flatMap(([prefix, paths]) =>
    stringsAt(paths).map((path): [string, string] => [joinPath(path), prefix.replace(/\\$/, "")])
  ).filter(([path]) => !path.startsWith(".."));
}
