import { dirname, join } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import { readText } from "../../../src/system/files.ts";
import type { Baseline, BaselineContext } from "../baseline.ts";

function goTest({ settings, tmp }: BaselineContext, ...more: string[]): string {
  const words = ["go", "test", "-count=1", `-coverprofile=${join(tmp, "cover.out")}`, ...settings.args, ...more];
  return words.map(shellQuote).join(" ");
}

export const baseline: Baseline = {
  perFile(test, context) {
    const file = join(context.root, test);
    // A pattern, as a user would write it, keeps the oracle apart from the runner's parser.
    const names = readText(file).match(/(?<=^func )(Test|Example|Fuzz)[\p{L}\d_]*/gmu) ?? [];
    const line = `cd ${shellQuote(dirname(file))} && ${goTest(context, `-run=^(${names.join("|")})$`, ".")}`;
    return { line, artifact: join(context.tmp, "cover.out") };
  },
  ordinary: (context) => ({ line: goTest(context, "./..."), artifact: join(context.tmp, "cover.out") }),
};
