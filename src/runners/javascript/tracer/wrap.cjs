// @ts-check
const { sep } = require("node:path");

const { apply, construct } = Reflect;

/** @type {(path: string) => string} The tracer spells paths with `/` on every system, as Vite does. */
const slashed = (path) => sep === "/" ? path : path.replaceAll(sep, "/");

/** @type {WeakMap<object, object>} What each of the tracer's proxies stands for. */
const originals = new WeakMap();

/** @type {(value: unknown) => unknown} */
const unwrapped = (value) => originals.get(/** @type {object} */ (value)) ?? value;

/** @type {<Target extends object>(target: Target, handler: ProxyHandler<Target>) => Target} */
const disguise = (target, handler) => {
  const proxy = new Proxy(target, handler);
  originals.set(proxy, target);
  return proxy;
};

/**
 * Replaces a function, if `owner` has it. A proxy keeps its name, length and properties.
 * @type {(owner: object, name: string, handler: ProxyHandler<(...args: unknown[]) => unknown>) => void}
 */
const replace = (owner, name, handler) => {
  const original = Reflect.get(owner, name);
  if (typeof original === "function") Reflect.set(owner, name, disguise(original, handler));
};

/** @type {(owner: object, name: string, listener: (args: unknown[], self: unknown) => void) => void} */
const before = (owner, name, listener) => {
  /** @type {typeof listener} Bad arguments are for the function itself to refuse. */
  const tell = (args, self) => {
    try {
      listener(args, self);
    } catch { /* The call has no effect either. */ }
  };
  replace(owner, name, {
    apply: (target, self, args) => (tell(args, self), apply(target, self, args)),
    construct: (target, args, subclass) => (tell(args, undefined), construct(target, args, subclass)),
  });
};

module.exports = { apply, before, disguise, replace, slashed, unwrapped };
