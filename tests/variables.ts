/** Sets variables, or unsets those that are `undefined`, until disposal. Parallel tests see them, so use unique names. */
export function variables(values) {
  const set = (name, value) => value === undefined ? Deno.env.delete(name) : Deno.env.set(name, value);
  const before = Object.keys(values).map((name) => [name, Deno.env.get(name)]);
  for (const [name, value] of Object.entries(values)) set(name, value);
  return { [Symbol.dispose]: () => before.forEach(([name, value]) => set(name, value)) };
}
