import { basename, dirname, join, relative } from "node:path";
import { shellQuote } from "../../../src/execution/launch.ts";
import { isFile } from "../../../src/system/files.ts";
import type { Baseline, BaselineContext, Recipe } from "../baseline.ts";

/** Where `scripts/tools/cargo.sh` puts the tools that match rustc. */
const LLVM = join(import.meta.dirname!, "../../../.tools/llvm/bin");

/** The steps of the rustc book's chapter on coverage. The target folder is kept, so that builds are warm. */
function recipe({ root, settings, tmp }: BaselineContext, choice: string[], filter: string[] = []): Recipe {
  const at = (name: string): string => shellQuote(join(tmp, name));
  const tool = (name: string): string => shellQuote(join(LLVM, name));
  const target = ["--target-dir", join(root, "target/coverage")];
  const words = ["cargo", "test", "--message-format=json", ...target, ...choice, ...filter, ...settings.args];
  const [log, objects, merged, errors] = ["log", "objects", "merged", "errors"].map(at);
  const cargo = words.map(shellQuote).join(" ");
  const report = `${tool("llvm-cov")} export -format=lcov -instr-profile=${merged} @${objects} >${at("lcov.info")}`;
  const line = [
    `RUSTFLAGS='-C instrument-coverage' LLVM_PROFILE_FILE=${at("%m.profraw")} ${cargo} >${log}`,
    `sed -n 's/.*"executable":"\\([^"]*\\)".*/-object="\\1"/p' ${log} >${objects}`,
    `${tool("llvm-profdata")} merge -sparse ${shellQuote(tmp)}/*.profraw -o ${merged}`,
    // A file whose tests are all behind a feature has no code.
    `{ ${report} 2>${errors} || grep -q 'no coverage data found' ${errors}; }`,
  ].join(" && ");
  return { line, artifact: join(tmp, "lcov.info") };
}

export const baseline: Baseline = {
  perFile(test, context) {
    const file = join(context.root, test);
    let folder = dirname(file);
    while (!isFile(join(folder, "Cargo.toml"))) folder = dirname(folder);
    const manifest = ["--manifest-path", join(folder, "Cargo.toml")];
    const [top, ...parts] = relative(folder, file).replace(/(\/mod|\/lib|\/main)?\.rs$/, "").split("/");
    if (top === "tests") return recipe(context, [...manifest, "--test", basename(parts[0]!)]);
    // By convention, a file's inline tests are in its module `tests`.
    return recipe(context, [...manifest, "--lib"], [[...parts, "tests::"].join("::")]);
  },
  ordinary: (context) => recipe(context, ["--workspace", "--tests"]),
};
