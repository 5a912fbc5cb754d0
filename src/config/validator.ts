export * as v from "npm:valibot@1.6.0";

/** Where a value stands in its document, as in `structure[0].rules`. */
export function keyOf(path: readonly { readonly key: unknown }[] = []): string {
  return path.map(({ key }) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1);
}
