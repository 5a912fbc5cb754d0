// Writes one generated coverage in every format, independently of the product's exporters.
import { fc } from "../property.ts";

const NAMES = ["a.x", "lib/a.x", "lib/R&D, café.x", "deep/er/b 𝒳.x"];

export const SOURCES = { ...Object.fromEntries(NAMES.map((name) => [`src/${name}`, ""])), "go.mod": "module m.org/p" };

const lines = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(0, 0, 1, 12)), {
  selector: ([line]) => line,
  minLength: 1,
});

/** `[path, [line, hits][]][]` */
export const coverages = fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES.map((name) => `src/${name}`)), lines), {
  selector: ([path]) => path,
  minLength: 1,
});

const xml = (text) => text.replaceAll("&", "&amp;");
const each = (items, write) => items.map(write).join("\n");
const having = (lines, isHit) => lines.filter(([, hits]) => hits > 0 === isHit).map(([line]) => line);
const keyed = (items, write) => Object.fromEntries(items.map(write));

/** The formats that are one file. */
export const WRITERS = {
  clover: (files) =>
    `<coverage><project>${
      each(files, ([path, lines]) =>
        `<file name="${xml(path)}">\n${
          each(lines, ([n, hits]) =>
            `<line num="${n}" type="stmt" count="${hits}"/>`)
        }</file>`)
    }</project></coverage>`,
  cobertura: (files) =>
    `<coverage><packages>${
      each(files, ([path, lines]) =>
        `<class filename="${xml(path)}"><lines>${
          each(lines, ([n, hits]) =>
            `<line number="${n}" hits="${hits}"/>`)
        }</lines></class>`)
    }</packages></coverage>`,
  jacoco: (files) =>
    `<report>${
      each(files, ([path, lines]) => {
        const [, folder, name] = /(.*)\/(.*)/.exec(xml(path));
        const body = each(lines, ([n, hits]) => `<line nr="${n}" ci="${hits}"/>`);
        return `<package name="${folder}"><sourcefile name="${name}">${body}</sourcefile></package>`;
      })
    }</report>`,
  lcov: (files) =>
    each(files, ([path, lines]) => `SF:${path}\n${each(lines, ([n, hits]) => `DA:${n},${hits}`)}\nend_of_record`),
  go: (files) =>
    `mode: count\n${
      each(files, ([path, lines]) => each(lines, ([n, hits]) => `m.org/p/${path}:${n}.1,${n}.9 1 ${hits}`))
    }`,
  "istanbul-json": (files) =>
    JSON.stringify(keyed(files, ([path, lines]) => [path, {
      statementMap: keyed(lines, ([line], id) => [id, { start: { line } }]),
      s: keyed(lines, ([, hits], id) => [id, hits]),
    }])),
  "coveragepy-json": (files) =>
    JSON.stringify({
      meta: {},
      files: keyed(
        files,
        ([path, lines]) => [path, { executed_lines: having(lines, true), missing_lines: having(lines, false) }],
      ),
    }),
  "parity-json": (files) =>
    JSON.stringify({
      files: files.map(([path, lines]) => ({
        path,
        lines: lines.map(([line, hits]) => ({ line, coveredBy: hits ? ["t"] : [] })),
      })),
    }),
};

export function phpunitPart(path, lines, percent = "") {
  const body = each(having(lines, true), (n) => `<line nr="${n}">\n<covered by="T::t${n}"/>\n</line>`);
  return `<phpunit><file name="${
    xml(path)
  }" path="/"><totals><lines executable="${lines.length}" percent="${percent}"/></totals>
    <coverage>${body}</coverage></file></phpunit>`;
}

export function phpunitIndex(hrefs, percent = "") {
  return `<phpunit><project source="."><directory name="/"><totals><lines percent="${percent}"/></totals>
    ${each(hrefs, (href) => `<file href="${href}"/>`)}</directory></project></phpunit>`;
}

/** The files of a PHPUnit XML folder named `xml`. */
export function phpunitFolder(files) {
  return {
    "xml/index.xml": phpunitIndex(files.map((_, index) => `${index}.xml`)),
    ...keyed(files, ([path, lines], index) => [`xml/${index}.xml`, phpunitPart(path, lines)]),
  };
}
