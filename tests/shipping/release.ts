// A release as scripts/pack_release.ts makes it, on a loopback server. Its programs are shell scripts.
import { once } from "node:events";
import { createServer } from "node:http";
import manifest from "../../deno.json" with { type: "json" };
import { releaseAssets } from "../../scripts/shipping/assets.ts";
import { programName, TARGETS } from "../../scripts/shipping/program.ts";
import { project } from "../project.ts";

export const TAG = `v${manifest.version}`;

export function programs(scriptOf = (target) => `echo ${target}`) {
  return project(Object.fromEntries(TARGETS.map((name) => [programName(name), `#!/bin/sh\n${scriptOf(name)}\n`])));
}

/** Change `assets` to damage it. The download of a name in `broken` ends halfway, short of its stated length. */
export async function release(scriptOf = undefined) {
  const path = `/OWNER/REPO/releases/download/${TAG}`;
  const broken = new Set();
  const server = createServer((request, response) => {
    const name = request.url.replace(`${path}/`, "");
    const bytes = assets.get(name);
    if (!bytes) return response.writeHead(404).end("Not Found");
    response.writeHead(200, { "content-length": bytes.length, connection: "close" });
    if (broken.has(name)) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    else response.end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  using made = programs(scriptOf);
  const assets = releaseAssets(made.root, origin + path);
  return { origin, url: origin + path, assets, broken, [Symbol.asyncDispose]: () => once(server.close(), "close") };
}

export async function execute([program, ...args], options) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}
