import { folderOf } from "../../../impact/graph/disk.ts";
import { lazy } from "../../../impact/graph/memo.ts";
import { javascript } from "../../../syntax/languages/javascript.ts";
import { languageOf } from "../../../syntax/languages/languages.ts";
import { stringAt } from "../../../syntax/names/javascript.ts";
import type { PlainNode } from "../../../syntax/plain_tree.ts";
import type { PreflightFinding } from "../../results.ts";
import { missingMember, type PreflightPlace } from "../problem.ts";
import { mocksIn } from "./bundlers.ts";
import { isCalled, isCertain, isExcused, needsValue } from "./certainty.ts";
import { Modules } from "./modules.ts";
import { isInType, type Script } from "./script.ts";
import { type Shape, Shapes } from "./shapes.ts";

/** Reads the tests and what they import. It starts no process. */
export async function preflightJavaScript(
  tests: readonly string[],
  place: PreflightPlace,
): Promise<Map<string, PreflightFinding[]>> {
  const modules = new Modules(place);
  const shapes = new Shapes(modules);
  const additions = lazy(() => additionsIn(modules));
  const problems = new Map<string, PreflightFinding[]>();
  for (const test of tests) {
    place.signal.throwIfAborted();
    const script = await shapes.scriptAt(test);
    if (script === undefined) continue;
    const { setUp } = await modules.bundlingOf(folderOf(test));
    const check = new Check(script, modules, shapes, mocksIn(`${script.names.root.text}\n${setUp}`), additions);
    const found: PreflightFinding[] = [];
    for (const node of script.names.nodes) {
      const message = await check.problemAt(node);
      if (message !== undefined) found.push({ line: (node.child("property") ?? node).line, message });
    }
    problems.set(test, found);
  }
  return problems;
}

const ADDITIONS = [
  /(\.[\w$]+)\s*(?:\?\?|\|\|)?=(?!=)/g,
  /\b(?:assign|defineProperty|defineProperties)\(\s*([\w$]+)/g,
  /(?<![\w$])([\w$]+)(?:\.prototype)?\[[^\]\n]{1,80}\]\s*=(?!=)/g,
];

/** What any script of the project assigns, as `.member`, and the names of the values that one extends in other ways. */
function additionsIn({ disk, projectFiles }: Modules): Set<string> {
  const scripts = projectFiles().filter((path) => languageOf(path) === javascript);
  return new Set(scripts.flatMap((path) => {
    const text = disk.text(path);
    return ADDITIONS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = ""]) => name));
  }));
}

class Check {
  constructor(
    readonly script: Script,
    readonly modules: Modules,
    readonly shapes: Shapes,
    readonly isMocked: (specifier: string) => boolean,
    readonly additions: () => ReadonlySet<string>,
  ) {}

  async problemAt(node: PlainNode): Promise<string | undefined> {
    const { names } = this.script;
    const specifier = node.is("ImportDeclaration") ? stringAt(node.child("source")) : names.scoping.moduleAt?.(node);
    if (specifier !== undefined) return this.#missingModule(node, specifier);
    if (node.is("Identifier")) return this.#missingName(node);
    const [object, member = ""] = node.is("MemberExpression") && names.scoping.memberAt(node) || [];
    if (!object || !this.#isReal(object)) return undefined;
    const shape = await this.shapes.ofValue(this.script, object);
    if (!shape || !this.#lacks(shape, member)) return undefined;
    const isNeeded = shape.kind === "namespace" || shape.kind === "exports" ? needsValue(node) : isCalled(node);
    return isNeeded && isCertain(node) ? missingMember(shape.label, member, [...shape.members.keys()]) : undefined;
  }

  async #missingModule(node: PlainNode, specifier: string): Promise<string | undefined> {
    const { problem } = await this.modules.locate(this.script.path, specifier);
    if (problem === undefined || this.isMocked(specifier) || !isCertain(node)) return undefined;
    const locals = node.all("specifiers").flatMap((one) => one.all("local"));
    // A `require` of the test's own making may start from anywhere.
    const isOwnRequire = node.all("callee").some((name) => this.script.names.bindingsOf(name).length > 0);
    return isOwnRequire || (locals.length > 0 && locals.every((name) => this.#isType(name))) ? undefined : problem;
  }

  /** A name that is imported, or taken out of a module by a pattern. */
  async #missingName(name: PlainNode): Promise<string | undefined> {
    const { script, shapes } = this;
    const binding = name.role === "local" || name.role === "value" ? script.names.soleBindingOf(name) : undefined;
    const member = binding?.path.at(-1);
    if (binding?.node !== name || member === undefined || !this.#isReal(name) || this.#isType(name)) return undefined;
    const origin = binding.module === undefined
      ? await shapes.ofValue(script, binding.value)
      : await shapes.ofModule(script.path, binding.module);
    const shape = await shapes.memberOf(origin, binding.path.slice(0, -1));
    if (!shape || !this.#lacks(shape, member) || isExcused(name)) return undefined;
    const uses = script.usesOf(name);
    const isNeeded = binding.module !== undefined && shape.kind === "namespace"
      ? uses.length === 0 || uses.some((use) => !isExcused(use))
      : uses.some((use) => isCalled(use) && isCertain(use));
    return isNeeded ? missingMember(shape.label, member, [...shape.members.keys()]) : undefined;
  }

  #lacks(shape: Shape, member: string): boolean {
    if (shape.members.has(member) || member in (shape.kind === "class" ? Function : {}) || member === "__esModule") {
      return false;
    }
    if (shape.kind === "namespace") return true;
    return member !== "default" && !this.additions().has(`.${member}`) && !this.additions().has(shape.label);
  }

  /** Whether a value comes from an import that is not mocked. */
  #isReal(node: PlainNode | undefined, steps = 8): boolean {
    const { names } = this.script;
    if (node === undefined || steps === 0) return false;
    const binding = node.is("Identifier") ? names.bindingsOf(node).find((one) => one.value ?? one.module) : undefined;
    const module = binding?.module ?? names.scoping.moduleAt?.(node);
    if (module !== undefined) return !this.isMocked(module);
    const inner = binding?.value ?? node.child("object") ?? node.child("callee") ?? names.scoping.unwrap(node);
    return this.#isReal(inner, steps - 1);
  }

  /** Whether an import is erased before the test runs. A declaration file may be what has such a name. */
  #isType(name: PlainNode): boolean {
    const uses = this.script.usesOf(name);
    const isMarked = name.closest(({ facts }) => facts.importKind === "type") !== undefined;
    return isMarked || (uses.length > 0 && uses.every(isInType));
  }
}
