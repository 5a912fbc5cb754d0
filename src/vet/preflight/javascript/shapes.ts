import { memoized } from "../../../impact/graph/memo.ts";
import { javascript } from "../../../syntax/languages/javascript.ts";
import { isDeclarationFile, languageOf } from "../../../syntax/languages/languages.ts";
import { keyOf } from "../../../syntax/names/javascript.ts";
import { PlainNode } from "../../../syntax/plain_tree.ts";
import { classMembers, staysAsMade } from "./classes.ts";
import { exportsOf, type Origin } from "./exports.ts";
import type { Modules } from "./modules.ts";
import { readScript, type Script } from "./script.ts";

/** A value of which every member is known. Any other value has no shape. */
export interface Shape {
  /** A `namespace` is an ES module's, which nothing can add to. `exports` are a CommonJS module's. */
  readonly kind: "namespace" | "exports" | "object" | "class" | "instance";
  /** For messages: a path, or the name of a class or an object. */
  readonly label: string;
  readonly members: ReadonlyMap<string, Member>;
  readonly instance?: Shape;
}

/** `depth` counts the steps so far, which ends a circle of imports. */
type Member = (depth: number) => Promise<Shape | undefined>;

const MAX_DEPTH = 24;
const OPAQUE: Member = () => Promise.resolve(undefined);

/** Works out, from syntax alone, what modules export and what their values hold. */
export class Shapes {
  readonly #modules: Modules;
  readonly #known = new Map<string, Shape | undefined>();
  readonly scriptAt: (path: string) => Promise<Script | undefined>;

  constructor(modules: Modules) {
    this.#modules = modules;
    this.scriptAt = memoized((path) => readScript(path, modules.disk.text(path)));
  }

  async ofModule(importer: string, specifier: string, depth = 0): Promise<Shape | undefined> {
    const { files } = await this.#modules.locate(importer, specifier);
    const shapes: Shape[] = [];
    for (const file of files.filter((one) => !isDeclarationFile(one))) {
      const shape = await this.#ofFile(file, depth + 1);
      if (shape === undefined) return undefined;
      shapes.push(shape);
    }
    if (shapes.length < 2) return shapes[0];
    // Which of the files is loaded depends on the runner.
    const members = new Map(shapes.flatMap((shape) => [...shape.members.keys()].map((name) => [name, OPAQUE])));
    return {
      kind: shapes.every(({ kind }) => kind === "namespace") ? "namespace" : "exports",
      label: specifier,
      members,
    };
  }

  async ofValue(script: Script, node: PlainNode | undefined, depth = 0): Promise<Shape | undefined> {
    if (node === undefined || ++depth > MAX_DEPTH) return undefined;
    const { scoping } = script.names;
    const module = scoping.moduleAt?.(node);
    if (module !== undefined) return this.ofModule(script.path, module, depth);
    const [object, member = ""] = scoping.memberAt(node) ?? [];
    if (object) return this.memberOf(await this.ofValue(script, object, depth), [member], depth);
    if (node.is("Identifier")) return this.#ofName(script, node, depth);
    if (node.is("NewExpression")) return (await this.ofValue(script, node.child("callee"), depth))?.instance;
    if (node.is("ClassDeclaration", "ClassExpression")) return this.#ofClass(script, node, depth);
    if (!node.is("ObjectExpression")) return this.ofValue(script, scoping.unwrap(node), depth);
    const keys = node.children.map((property) => keyOf(property.child("key")));
    if (keys.length === 0 || keys.includes(undefined) || keys.includes("__proto__")) return undefined;
    const members = node.children.map((property, index): [string, Member] => [
      keys[index] ?? "",
      this.#member(script, property.child("value")),
    ]);
    return { kind: "object", label: node.parent?.child("id")?.name ?? script.path, members: new Map(members) };
  }

  async memberOf(shape: Shape | undefined, path: readonly string[], depth = 0): Promise<Shape | undefined> {
    for (const name of path) {
      // To an ES module, the default export of a CommonJS one is all of it.
      const isWhole = name === "default" && shape?.kind !== "namespace";
      shape = isWhole ? (shape?.members.has(name) ? undefined : shape) : await shape?.members.get(name)?.(depth);
    }
    return shape;
  }

  async #ofFile(path: string, depth: number): Promise<Shape | undefined> {
    if (this.#known.has(path) || depth > MAX_DEPTH) return this.#known.get(path);
    // A file that leads back to itself has no shape.
    this.#known.set(path, undefined);
    const script = languageOf(path) === javascript ? await this.scriptAt(path) : undefined;
    const exports = script && exportsOf(script);
    // One file of a package may add to the exports of another.
    if (!script || !exports || (exports.isCommonJs && this.#modules.disk.isInstalled(path))) return undefined;
    const whole = await this.ofValue(script, exports.whole, depth);
    if (exports.whole && !whole) return undefined;
    const members = new Map(whole?.members);
    for (const star of exports.stars) {
      const other = await this.ofModule(path, star, depth);
      if (other === undefined) return undefined;
      for (const [name, member] of other.members) if (name !== "default") members.set(name, member);
    }
    for (const [name, origin] of exports.named) members.set(name, this.#member(script, origin));
    const kind = whole && whole.kind !== "object" ? whole.kind : exports.isCommonJs ? "exports" : "namespace";
    const label = path.replace(/^.*node_modules\//, "");
    return this.#known.set(path, { ...whole, kind, label, members }).get(path);
  }

  #member(script: Script, origin: Origin): Member {
    // A package's plugins may add to its values, and its files are not searched for that.
    if (origin === undefined || this.#modules.disk.isInstalled(script.path)) return OPAQUE;
    if (origin instanceof PlainNode) return (depth) => this.ofValue(script, origin, depth);
    const path = origin.member === undefined ? [] : [origin.member];
    return async (depth) =>
      depth > MAX_DEPTH
        ? undefined
        : this.memberOf(await this.ofModule(script.path, origin.module, depth), path, depth + 1);
  }

  async #ofName(script: Script, name: PlainNode, depth: number): Promise<Shape | undefined> {
    // `let cart;` may be followed by one `cart = new Cart()`, in a hook.
    const [binding, ...others] = script.names.bindingsOf(name)
      .filter(({ node: { parent } }) =>
        !parent?.is("VariableDeclarator") || parent.child("init") || /^For/.test(parent.parent?.slot ?? "")
      );
    if (binding === undefined || others.length > 0) return undefined;
    const declared = binding.node.slot === "ClassDeclaration.id" ? binding.node.parent : undefined;
    const origin = binding.module === undefined
      ? await this.ofValue(script, binding.value ?? declared, depth)
      : await this.ofModule(script.path, binding.module, depth);
    const shape = await this.memberOf(origin, binding.path, depth);
    return shape?.kind === "namespace" || (shape && staysAsMade(script, binding.node)) ? shape : undefined;
  }

  async #ofClass(script: Script, node: PlainNode, depth: number): Promise<Shape | undefined> {
    const own = classMembers(node);
    const base = await this.ofValue(script, node.child("superClass"), depth);
    if (own === undefined || (node.child("superClass") && !base?.instance)) return undefined;
    const label = node.child("id")?.text ?? script.path;
    const over = (inherited: Shape | undefined, names: readonly string[]): Map<string, Member> =>
      new Map([...inherited?.members ?? [], ...names.map((name): [string, Member] => [name, OPAQUE])]);
    const instance: Shape = { kind: "instance", label, members: over(base?.instance, own.instance) };
    return { kind: "class", label, members: over(base, own.statics), instance };
  }
}
