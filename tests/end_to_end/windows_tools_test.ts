import assert from "node:assert/strict";
import { join } from "node:path";
import { project, REPOSITORY } from "../project.ts";

const WINE = join(REPOSITORY, ".tools/wine");
const decoder = new TextDecoder();

Deno.test({
  name: "the main flows work with the Windows builds of Deno, Node and Python, under Wine",
  ignore: Deno.build.target !== "x86_64-unknown-linux-gnu",
  async fn() {
    const { npmCache } = JSON.parse(
      decoder.decode(new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync().stdout),
    );
    using home = project({ "deno/npm/.keep": "" });
    const env = {
      HOME: "/tmp",
      XDG_RUNTIME_DIR: "/tmp",
      LANG: "C.UTF-8",
      NO_COLOR: "1",
      WINEDEBUG: "-all",
      // Neither Mono nor Gecko is wanted, and a debugger would wait for ever after a crash.
      WINEDLLOVERRIDES: "mscoree,mshtml=;winedbg.exe=d",
      WINEPATH: "Z:\\mnt\\.tools\\wine\\programs;Z:\\mnt\\.tools\\wine\\programs\\Library\\bin",
      DENO_DIR: "Z:\\tmp\\deno",
    };
    // With process ids and a network of its own, nothing of Wine outlives the test or reaches out.
    const { success, stdout, stderr } = await new Deno.Command("bwrap", {
      args: [
        ...["--unshare-pid", "--unshare-net", "--die-with-parent", "--ro-bind", join(WINE, "root"), "/"],
        ...["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/run", "--bind", home.root, "/tmp"],
        ...["--ro-bind", npmCache, "/tmp/deno/npm", "--ro-bind", REPOSITORY, "/mnt", "--chdir", "/mnt", "--clearenv"],
        ...Object.entries(env).flatMap((pair) => ["--setenv", ...pair]),
        ...["/usr/lib/wine/wine64", ".tools/wine/deno/node_modules/@deno/win32-x64/deno.exe"],
        ...["test", "-A", "--no-check", "--cached-only", "tests/end_to_end/windows_checks.ts"],
      ],
      stdin: "null",
    }).output();
    assert.ok(success, decoder.decode(stdout) + decoder.decode(stderr));
    assert.match(decoder.decode(stdout), /^ok \| [1-9]\d* passed/m);
  },
});
