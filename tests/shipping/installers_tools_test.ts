// Other systems are stood in for by `uname`, and Windows PowerShell by PowerShell 7 on Linux.
import assert from "node:assert/strict";
import { exists } from "../../src/system/files.ts";
import { project, REPOSITORY } from "../project.ts";
import { execute, release } from "./release.ts";

const FOLDER = "it's [a] $(café)";
const [LINUX, WINDOWS] = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"];
const INSTALLERS = [
  { name: "install.sh", shell: ["sh"], program: "parity", target: LINUX, asset: `parity-${LINUX}.gz` },
  {
    name: "install.ps1",
    shell: [`${REPOSITORY}/.tools/powershell/bin/pwsh`, "-NoProfile", "-NonInteractive", "-File"],
    ...{ program: "parity.exe", target: WINDOWS, asset: `parity-${WINDOWS}.exe.gz` },
  },
];

function machine({ name, shell }, served, system = "Linux", processor = "x86_64") {
  const uname = `#!/bin/sh\nif [ "$1" = -s ]; then echo ${system}; else echo ${processor}; fi\n`;
  const p = project({ [name]: served.assets.get(name), "tools/uname": uname });
  Deno.chmodSync(p.path("tools/uname"), 0o755);
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off", NO_COLOR: "1" };
  const own = { ...quiet, HOME: p.root, PATH: `${p.path("tools")}:/usr/bin:/bin`, PARITY_INSTALL_DIR: FOLDER };
  const install = async (env = {}, script = name) => {
    const { code, output } = await execute([...shell, script], {
      cwd: p.root,
      env: { ...own, ...env },
      clearEnv: true,
    });
    // PowerShell wraps an error's lines.
    return { code, output: output.replace(/\s*\n\s*\|?\s*/g, " ") };
  };
  return { ...p, install };
}

for (const installer of INSTALLERS) {
  const { name, program, target, asset } = installer;

  Deno.test(`${name} of a release installs its program in the home folder, or replaces one elsewhere`, async () => {
    await using served = await release();
    using p = machine(installer, served);
    const { code, output } = await p.install({ PARITY_INSTALL_DIR: "" });
    assert.equal(code, 0, output);
    assert.match(output, /Installed Parity .*\.local\/bin to your PATH/);
    assert.equal(p.read(`.local/bin/${program}`), `#!/bin/sh\necho ${target}\n`);

    p.write({ [`${FOLDER}/${program}`]: "old" });
    assert.equal((await p.install({ PARITY_RELEASE_URL: `${served.url}/` }, `${REPOSITORY}/${name}`)).code, 0);
    assert.equal(p.read(`${FOLDER}/${program}`), p.read(`.local/bin/${program}`));
    assert.deepEqual(p.list(FOLDER), [program]);
  });

  Deno.test(`${name} leaves the old program, and nothing else, after any bad download`, async () => {
    const other = "parity-aarch64-apple-darwin.gz";
    const faults = [
      [({ assets }) => assets.set(asset, assets.get(other)), /The checksum of \S+ is wrong/],
      [({ assets }) => assets.set(asset, assets.get(asset).subarray(0, 20)), /The checksum of \S+ is wrong/],
      [({ broken }) => broken.add(asset), /Cannot download parity-|The checksum of \S+ is wrong/],
      [({ assets }) => assets.delete(asset), /Cannot download parity-/],
      [({ assets }) => assets.delete("SHA256SUMS"), /Cannot download SHA256SUMS/],
      [({ assets }) => assets.set("SHA256SUMS", new TextEncoder().encode("<html>")), /SHA256SUMS does not list/],
    ];
    for (const [damage, message] of faults) {
      await using served = await release();
      using p = machine(installer, served);
      p.write({ [`${FOLDER}/${program}`]: "old" });
      damage(served);
      const { code, output } = await p.install();
      assert.equal(code, 1, output);
      assert.match(output, message);
      assert.deepEqual([p.list(FOLDER), p.read(`${FOLDER}/${program}`)], [[program], "old"]);
    }
  });

  Deno.test(`${name} needs an address, and refuses plain HTTP but for localhost and 127.0.0.1`, async () => {
    await using served = await release();
    using p = machine(installer, served);
    assert.match((await p.install({}, `${REPOSITORY}/${name}`)).output, /Set PARITY_RELEASE_URL, as in/);
    // Another spelling of this test's own server.
    const { code, output } = await p.install({ PARITY_RELEASE_URL: served.url.replace("127.0.0.1", "127.1") });
    assert.deepEqual([code, /must start with https/.test(output), exists(p.path(FOLDER))], [1, true, false]);
  });
}

Deno.test("install.sh picks the program of each system, and says when there is none", async () => {
  await using served = await release();
  const systems = [
    ["Linux", "aarch64", /Parity aarch64-unknown-linux-gnu as .*parity /],
    ["Darwin", "arm64", /Parity aarch64-apple-darwin as/],
    ["Darwin", "x86_64", /Parity x86_64-apple-darwin as/],
    ["MINGW64_NT-10.0", "x86_64", /Parity x86_64-pc-windows-msvc as .*parity\.exe/],
    ["FreeBSD", "amd64", /^install\.sh: There is no program for FreeBSD on amd64/],
  ];
  for (const [system, processor, message] of systems) {
    using p = machine(INSTALLERS[0], served, system, processor);
    assert.match((await p.install()).output, message);
  }
});

Deno.test("install.sh installs no program that cannot start, and nothing if it is itself cut short", async () => {
  await using served = await release(() => "exit 127");
  using p = machine(INSTALLERS[0], served);
  assert.match((await p.install()).output, /does not start here/);
  assert.deepEqual(p.list(FOLDER), []);

  const text = p.read("install.sh").trimEnd();
  for (let cut = 1; cut < 16; cut++) {
    p.write({ "cut.sh": text.slice(0, -cut) });
    await p.install({ PARITY_INSTALL_DIR: "untouched" }, "cut.sh");
    assert.ok(!exists(p.path("untouched")));
  }
});
