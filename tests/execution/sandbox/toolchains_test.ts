import assert from "node:assert/strict";
import { toolchains } from "../../../src/execution/sandbox/toolchains.ts";
import { machine } from "./kit.ts";

Deno.test("toolchains in the home folder are shown without the credentials beside them", () => {
  const files = {
    "home/.cargo/bin/cargo": "",
    "home/.cargo/credentials.toml": "",
    "home/.cargo/config.toml": "[net]",
    "home/.m2/settings.xml": "<password>x</password>",
    "home/.local/bin/tool": "",
    "home/.local/share/keyrings/login": "",
    "home/app/node_modules/.bin/tool": "",
    "moved/versions/3/bin/python3": "",
    "env/pyvenv.cfg": "",
    "env/bin/activate": "",
  };
  using m = machine(files, ({ path }) => ({
    ...Object.fromEntries(Object.keys(Deno.env.toObject()).map((name) => [name, undefined])),
    HOME: path("home"),
    PATH: [".", ...["home", "home/.local/bin", "home/app/node_modules/.bin", "env/bin"].map(path)].join(":"),
    PYENV_ROOT: path("moved"),
    VIRTUAL_ENV: path("env"),
  }));
  Deno.symlinkSync(m.path("moved/versions/3/bin/python3"), m.path("env/bin/python"));
  const { mounts, env } = toolchains();
  const shown = new Set(mounts.map(({ path }) => path));
  const expected = [
    ...["home/.cargo/bin", "home/.cargo/config.toml", "home/.local/bin", "home/app/node_modules"],
    ...["moved", "moved/versions/3/bin", "env", "env/bin/python"],
  ];
  assert.deepEqual(shown, new Set([...expected.map(m.path), Deno.execPath()]));
  assert.deepEqual(env, { PYENV_ROOT: m.path("moved"), VIRTUAL_ENV: m.path("env") });
});
