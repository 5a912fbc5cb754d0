// Seeded edits of a real project, of the kinds that people make.
import { posix } from "node:path";
import { type Mutant, mutantsOf } from "../../src/syntax/mutation/mutants.ts";
import { isCode } from "../../src/syntax/outline.ts";
import { readText } from "../../src/system/files.ts";
import { shortHash } from "../../src/system/hashes.ts";

export const KINDS = ["body", "constant", "import", "data", "addition", "deletion", "harmless"] as const;
/** Of every twenty edits. */
const MIX = [0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 6, 0, 1, 0, 2, 3, 0, 4, 5, 6].map((index) => KINDS[index]!);

export interface Edit {
  readonly kind: typeof KINDS[number];
  readonly path: string;
  /** Absent for a deletion. */
  readonly text?: string;
  /** For a body: the same file, with the edited statement made to throw. */
  readonly tripwire?: string;
}

export interface Material {
  readonly root: string;
  readonly sources: readonly string[];
  readonly tests: readonly string[];
  readonly files: readonly string[];
}

export async function seededEdits(
  { root, sources, tests, files }: Material,
  count: number,
  seed: string,
): Promise<Edit[]> {
  let draws = 0;
  const pick = <T>(items: readonly T[]): T =>
    items[parseInt(shortHash(`${seed}${draws++}`).slice(0, 8), 16) % items.length]!;
  const textOf = (path: string): string => readText(`${root}/${path}`);
  const isPython = sources[0]!.endsWith(".py");

  // One mutant of each function, so that every function is as likely as any other.
  const bodies: [string, Mutant[]][] = [];
  const constants: [string, Mutant[]][] = [];
  for (const path of sources) {
    const groups = Map.groupBy(await mutantsOf(path, textOf(path)), ({ body }) => String(body));
    for (const group of groups.values()) (group[0]!.body ? bodies : constants).push([path, group]);
  }
  const mutated = (places: [string, Mutant[]][]): Omit<Edit, "kind"> => {
    const [path, mutants] = pick(places);
    const { start, end, replacement, isExpression } = pick(mutants);
    const replaced = (by: string): string => textOf(path).slice(0, start) + by + textOf(path).slice(end);
    return {
      path,
      text: replaced(replacement),
      tripwire: replaced(isExpression ? "(undefined_name)" : "undefined_name"),
    };
  };
  const imports = sources.flatMap((path) =>
    [...textOf(path).matchAll(/^(import|from|export \*) (?!type|__future__).*[^({,]\n/gm)].map(([line]) => ({
      path,
      line,
    }))
  );
  const data = files.filter((path) => !isCode(path) && path !== "parity.yaml");
  const nearTests = data.filter((path) => /(^|\/)tests?\//.test(path));

  const makers: Record<Edit["kind"], () => Omit<Edit, "kind">> = {
    body: () => mutated(bodies),
    constant: () => mutated(constants),
    import() {
      const { path, line } = pick(imports);
      return { path, text: textOf(path).replace(line, "") };
    },
    data() {
      const path = pick(nearTests.length > 0 ? nearTests : data);
      return {
        path,
        text: path.endsWith(".json") ? textOf(path).replace("{", '{"added": 1,') : `added ${textOf(path)}`,
      };
    },
    addition() {
      const failure = isPython ? "raise ValueError\n" : "throw new Error();\n";
      const { dir, name, ext } = posix.parse(pick(sources));
      const test = posix.parse(pick(tests));
      const shadow = isPython ? `${dir}/${name}/__init__.py` : `${dir}/${name}.js`;
      const besideData = `${posix.dirname(pick([...nearTests, ...tests]))}/added.txt`;
      const path = pick([shadow, `${dir}/added${ext}`, `${test.dir}/${test.base.replace(".", "_added.")}`, besideData]);
      return { path, text: failure };
    },
    deletion: () => ({ path: pick(pick([sources, tests, nearTests.length > 0 ? nearTests : sources])) }),
    harmless() {
      const [path, mutants] = pick(bodies);
      const lines = textOf(path).split("\n");
      const index = pick(mutants).statementLine - 1;
      const indent = /^\s*/.exec(lines[index]!)![0];
      const added = pick(isPython ? ["# A note.", "_unused = 0"] : ["// A note.", "void 0;"]);
      const isOwnStatement = /[;{:]\s*$/.test(lines[index - 1] ?? "") &&
        !/^\s*(el|case|default|except)/.test(lines[index]!);
      return { path, text: lines.toSpliced(index, 0, isOwnStatement ? indent + added : "").join("\n") };
    },
  };
  return Array.from({ length: count }, (_, index) => MIX[index % MIX.length]!).map((kind) => ({
    kind,
    ...makers[kind](),
  }));
}
