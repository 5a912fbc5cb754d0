import { join } from "node:path";
import { fixture, project } from "../../project.ts";
import { TOOLS } from "../oracle.ts";

export const LLVM = {
  LLVM_COV: join(TOOLS, "llvm/bin/llvm-cov"),
  LLVM_PROFDATA: join(TOOLS, "llvm/bin/llvm-profdata"),
};
const CONFIG = `[env]\n${Object.entries(LLVM).map(([name, path]) => `${name} = ${JSON.stringify(path)}\n`).join("")}`;

/** The fixture's workspace. */
export function shop() {
  return fixture("runners/cargo", { ".cargo/config.toml": CONFIG });
}

/** One small crate. `config` is added to cargo's. */
export function crate(files, config = "") {
  return project({
    ".cargo/config.toml": CONFIG + config,
    "Cargo.toml": '[package]\nname = "small"\nversion = "0.1.0"\nedition = "2021"\n',
    "parity.yaml": 'settings: { source_extension: .rs, test_suffix: "" }\n' +
      "structure: [{ paths: { source: src, test: tests } }]\ntest: { runner: cargo }",
    "src/lib.rs": "pub fn one() -> i32 {\n  1\n}\n",
    ...files,
  });
}
