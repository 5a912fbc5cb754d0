import type { PhpCall, PhpDeclarations } from "../../syntax/php_declarations.ts";
import type { Linker } from "./linker.ts";

const TEST_FUNCTIONS = ["it", "test", "describe", "beforeeach", "beforeall"];
const LINK_CALLS = ["covers", "coversclass"];

/** Reads `covers(Cart::class)` and `it(...)->coversClass(Cart::class)`. */
export const pestCovers: Linker = {
  name: "pest-covers",
  callNames: [...TEST_FUNCTIONS, ...LINK_CALLS],
  links({ calls, firstClass }: PhpDeclarations): string[] | undefined {
    if (!calls.some((call) => !call.isMethod && TEST_FUNCTIONS.includes(call.name))) return undefined;
    const links = calls.filter(isLink).flatMap((call) => call.classNames);
    // A class beside Pest tests is taken for a stub, unless its attributes are the only place left for a link.
    return links.length === 0 && firstClass?.attributes.length ? undefined : links;
  },
};

/** Inside a test, `$policy->covers(Flood::class)` is the code under test and declares nothing. */
function isLink(call: PhpCall): boolean {
  return LINK_CALLS.includes(call.name) && (call.chainStart !== undefined || !call.isInsideFunction);
}
