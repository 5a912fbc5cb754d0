// @ts-check
// Preloaded into each test. Deno's audit log misses processes and threads, and cannot tell a server from a client, so
// this adds marks to it: a request for a variable is logged whether or not it is allowed.
/** A look at the stack costs, so a package that keeps asking for the text of functions counts at last. */
const LOOKS = 2000;
const variable = Deno.env.get.bind(Deno.env);

/** @type {(what: string, name?: unknown) => void} */
const mark = (what, name = "") => {
  try {
    variable(`PARITY ${what} ${encodeURIComponent(String(name))}`);
  } catch { /* It has been logged all the same. */ }
};

/**
 * Many of Deno's functions load at first use, which most tests should not pay for.
 * @type {(owner: object, name: string, listener: (args: unknown[], result: unknown) => void) => void}
 */
const after = (owner, name, listener) => {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  if (!own) return;
  /** @type {<Result>(args: unknown[], result: Result) => Result} */
  const heard = (args, result) => (listener(args, result), result);
  /** @type {(value: unknown) => unknown} */
  const settle = (value) => {
    Object.defineProperty(owner, name, {
      value,
      writable: true,
      configurable: true,
      enumerable: Boolean(own.enumerable),
    });
    return value;
  };
  const get = () =>
    settle(
      new Proxy(own.get ? own.get.call(owner) : own.value, {
        apply: (target, self, args) => heard(args, Reflect.apply(target, self, args)),
        construct: (target, args, subclass) => heard(args, Reflect.construct(target, args, subclass)),
      }),
    );
  if (own.get) Object.defineProperty(owner, name, { get, set: settle });
  else get();
};

mark("started");
for (const name of ["Command", "run", "spawn", "spawnAndWait", "spawnAndWaitSync"]) {
  after(Deno, name, ([program]) => mark("process", String(Object(program).cmd?.[0] ?? program).split(/[/\\]/).at(-1)));
}
after(globalThis, "Worker", () => mark("process", "worker thread"));
for (const name of ["serve", "listen", "listenTls"]) {
  after(Deno, name, (_, server) => mark("serves", Object(server).addr.port ?? Object(server).addr.path));
}

const { toString } = Function.prototype;
let looks = 0;
Function.prototype.toString = new Proxy(toString, {
  apply(_, self) {
    const text = toString.call(self);
    if (looks > LOOKS || text.endsWith("[native code] }")) return text;
    const caller = String(new Error().stack).split("\n").slice(2).find((frame) => /\w:\//.test(frame)) ?? "";
    if (++looks > LOOKS || (caller.includes("file:") && !/\/(node_modules|npm\/[^/]+\.[^/]+)\//.test(caller))) {
      looks = Infinity;
      mark("functionText");
    }
    return text;
  },
});
