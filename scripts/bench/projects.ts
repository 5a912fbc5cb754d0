// Generated projects of any size. Each writer gives the path of the project's coverage.
import { dirname, join } from "node:path";
import { holds, listLines } from "../../src/coverage/lines.ts";
import type { FileLines } from "../../src/coverage/model.ts";
import { ReportSetWriter } from "../../src/coverage/report_set_writer.ts";

const nameOf = (unit: number): string => `Module${Math.floor(unit / 50)}/Unit${String(unit).padStart(5, "0")}`;
export const sourceOf = (unit: number): string => `app/${nameOf(unit)}.php`;
export const testOf = (unit: number): string => `tests/${nameOf(unit)}Test.php`;
const identifierOf = (unit: number): string => `Tests\\${nameOf(unit).replace("/", "\\")}Test`;
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function write(root: string, path: string, text: string): string {
  Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
  Deno.writeTextFileSync(join(root, path), text);
  return path;
}

/** Sources, their tests and a config. */
export function writeProject(root: string, size: number, config: object = {}): void {
  for (const unit of upTo(size)) for (const path of [sourceOf(unit), testOf(unit)]) write(root, path, "<?php\n");
  const structure = [{ paths: { source: "app", test: "tests" }, rules: [{ "minimum-coverage": { min: 70 } }] }];
  write(root, "parity.yaml", JSON.stringify({ min_coverage_global: 70, structure, ...config }));
}

/** Each test covers 80 of its own source's 100 lines, and 60 lines of 49 other sources. */
function linesOfTest(test: number, size: number): Map<number, FileLines> {
  return new Map(
    upTo(Math.min(size, 50)).map((step) => {
      const first = 1 + (test + step * 11) % 35;
      const covered = step === 0 ? [1, 80] : [first, first + 59];
      return [(test + step * Math.ceil(size / 53)) % size, { executableCount: 100, executable: [1, 100], covered }];
    }),
  );
}

export function writeReportSet(root: string, size: number): string {
  const writer = new ReportSetWriter(join(root, ".parity/per-test"), root);
  writer.expect({ sources: [], tests: upTo(size).map(testOf) });
  for (const test of upTo(size)) {
    const files = [...linesOfTest(test, size)].map(([unit, lines]) => [sourceOf(unit), lines] as const);
    writer.addReport(testOf(test), identifierOf(test), new Map(files));
  }
  writer.finish();
  return ".parity/per-test";
}

export function writeClover(root: string, size: number): string {
  const files = upTo(size).map((unit) => {
    const lines = upTo(200).map((n) => `      <line num="${n + 1}" type="stmt" count="${(n + unit) % 7}"/>\n`);
    return `    <file name="${sourceOf(unit)}">\n${lines.join("")}    </file>\n`;
  });
  return write(root, "clover.xml", `<coverage>\n  <project>\n${files.join("")}  </project>\n</coverage>\n`);
}

export function writePhpunitXml(root: string, size: number): string {
  const coverers = upTo(size).map((): [number, FileLines][] => []);
  for (const test of upTo(size)) {
    for (const [unit, lines] of linesOfTest(test, size)) coverers[unit]!.push([test, lines]);
  }
  const links = coverers.map((tests, unit) => {
    const tags = upTo(100).map(() => "");
    for (const [test, { covered }] of tests) {
      for (const line of listLines(covered)) tags[line] += `        <covered by="${identifierOf(test)}::testIt"/>\n`;
    }
    const lines = tags.map((tags, line) => tags && `      <line nr="${line}">\n${tags}      </line>\n`).join("");
    const [folder, name] = `${nameOf(unit)}.php`.split("/");
    const file = `<file name="${name}" path="/${folder}"><totals><lines executable="100"/></totals>`;
    write(
      root,
      `coverage-xml/${folder}/${name}.xml`,
      `<phpunit>${file}<coverage>\n${lines}</coverage></file></phpunit>\n`,
    );
    return `<file name="${name}" href="${folder}/${name}.xml"/>\n`;
  });
  const directory = `<directory name="/">\n${links.join("")}</directory>`;
  return dirname(
    write(root, "coverage-xml/index.xml", `<phpunit><project source="app">${directory}</project></phpunit>\n`),
  );
}

/** The project of `writeReportSet`, with real code and a command that hands in those lines. Gives a source's text. */
export function writeRunnableProject(root: string, size: number): (unit: number) => string {
  writeProject(root, size, {
    test: { command: "cp .parity/lcov/{test} {coverage}", coverage: ".parity/tmp/{slug}.info" },
  });
  const methods = upTo(33).map((n) => `  function method${n}() {\n    return ${n};\n  }`).join("\n");
  const source = (unit: number): string => `<?php class Unit${unit} {\n${methods}}\n`;
  for (const unit of upTo(size)) {
    write(root, sourceOf(unit), source(unit));
    write(root, testOf(unit), `<?php\n(new Unit${unit})->method0();\n`);
    const records = [...linesOfTest(unit, size)].map(([other, { covered }]) => {
      const lines = upTo(100).map((n) => `DA:${n + 1},${Number(holds(covered, n + 1))}\n`);
      return `SF:${sourceOf(other)}\n${lines.join("")}end_of_record\n`;
    });
    write(root, `.parity/lcov/${testOf(unit)}`, records.join(""));
  }
  return source;
}
