import type { PhpDeclarations } from "../../syntax/php_declarations.ts";
import { shortName } from "../../syntax/php_names.ts";
import type { Linker } from "./linker.ts";

/** Reads `#[CoversClass(Cart::class)]`, or another attribute, above the first class. */
export const phpAttribute: Linker = {
  name: "php-attribute",
  callNames: [],
  links(test: PhpDeclarations, attribute = "PHPUnit\\Framework\\Attributes\\CoversClass"): string[] | undefined {
    const wanted = shortName(attribute).toLowerCase();
    return test.firstClass?.attributes
      .filter(({ name }) => shortName(name).toLowerCase() === wanted)
      .flatMap(({ classNames }) => classNames);
  },
};
