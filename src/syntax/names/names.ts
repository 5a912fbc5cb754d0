import type { PlainNode } from "../plain_tree.ts";
import type { Binding, Scoping } from "./binding.ts";

/** Aliases of aliases are followed this far, which also ends a circle of them. */
const MAX_ALIASES = 8;

/** What the names of one file stand for. */
export class Names {
  readonly nodes: readonly PlainNode[];
  readonly #scopes = new Map<PlainNode, Map<string, Binding[]>>();

  constructor(readonly root: PlainNode, readonly scoping: Scoping) {
    this.nodes = root.subtree();
    const bindings = this.nodes.flatMap((node) => node.type === scoping.identifier && scoping.bindingAt(node) || []);
    // Declarations come first, since an assignment belongs to the scope that declares its name.
    for (const binding of bindings.toSorted((left, right) => Number(!left.scope) - Number(!right.scope))) {
      const scope = binding.scope ?? this.#scopeOf(binding.node) ?? root;
      const names = this.#scopes.get(scope) ?? new Map<string, Binding[]>();
      const known = names.get(binding.node.name) ?? [];
      known.push(binding);
      this.#scopes.set(scope, names.set(binding.node.name, known));
    }
  }

  /** Every place that gives this name a value. None for a global. */
  bindingsOf(name: PlainNode): readonly Binding[] {
    return this.#scopes.get(this.#scopeOf(name) ?? this.root)?.get(name.name) ?? [];
  }

  /** The binding of a name that has only one. */
  soleBindingOf(name: PlainNode): Binding | undefined {
    const bindings = name.type === this.scoping.identifier ? this.bindingsOf(name) : [];
    return bindings.length === 1 ? bindings[0] : undefined;
  }

  /** The expression that a node stands for, seen through brackets and through variables that are set only once. */
  valueOf(node: PlainNode, aliases = MAX_ALIASES): PlainNode {
    const binding = this.soleBindingOf(node);
    const inner = this.scoping.unwrap(node) ?? (binding?.path.length === 0 ? binding.value : undefined);
    return inner && aliases > 0 ? this.valueOf(inner, aliases - 1) : node;
  }

  /** The dotted name with its aliases undone, as in `numpy.random.default_rng().integers`. An unknown part is `?`. */
  fullName(node: PlainNode, aliases = MAX_ALIASES): string {
    const { scoping } = this;
    const inner = scoping.unwrap(node);
    if (inner) return this.fullName(inner, aliases);
    const module = scoping.moduleAt?.(node);
    if (module !== undefined) return module;
    const member = scoping.memberAt(node);
    if (member) return `${this.fullName(member[0], aliases)}.${member[1]}`;
    const call = scoping.callAt(node);
    if (call) return `${this.fullName(call[0], aliases)}()`;
    if (node.type !== scoping.identifier) return "?";
    const [first, ...others] = this.bindingsOf(node);
    if (first === undefined) return node.text;
    // The same module may be imported twice.
    if (others.length > 0 && others.some(({ module }) => module === undefined)) return "?";
    const origin = first.module ?? (first.value && aliases > 0 ? this.fullName(first.value, aliases - 1) : "?");
    return [origin, ...first.path.filter((part) => part !== "default")].join(".");
  }

  #scopeOf(name: PlainNode): PlainNode | undefined {
    const text = name.name;
    return name.closest((scope) => this.#scopes.get(scope)?.has(text) === true);
  }
}
