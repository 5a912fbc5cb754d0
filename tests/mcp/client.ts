// The official MCP client, joined to a real `parity mcp` or to a server in this process.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { Client } from "npm:@modelcontextprotocol/client@2.6.0";
import { StdioClientTransport } from "npm:@modelcontextprotocol/client@2.6.0/stdio";
import { StdioServerTransport } from "../../src/mcp/sdk.ts";
import { serveMcp } from "../../src/mcp/server.ts";
import { project, REPOSITORY } from "../project.ts";

/** With `pin`, the client speaks that revision of the protocol, which has no `initialize`. */
async function connected(transport, pin) {
  const client = new Client({ name: "test", version: "1" }, pin && { versionNegotiation: { mode: { pin } } });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  const send = async (name, input, options) => {
    const result = await client.callTool({ name, arguments: input }, options);
    assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
    return result;
  };
  return {
    client,
    errors,
    /** The answer of a call that must succeed. */
    async call(name, input = {}, options = {}) {
      const { isError, structuredContent } = await send(name, input, options);
      assert.ok(!isError, JSON.stringify(structuredContent));
      return structuredContent;
    },
    /** The error of a call that must fail with this code. */
    async refusal(code, name, input = {}) {
      const { isError, structuredContent: { error } } = await send(name, input);
      assert.deepEqual([isError, error?.code], [true, code], JSON.stringify(error));
      assert.ok(error.message && error.next_step);
      return error;
    },
  };
}

/** A server in this process, whose registry is in `state`. */
export async function serve({ config }, pin = undefined) {
  const [input, output, state, stop] = [new PassThrough(), new PassThrough(), project(), new AbortController()];
  const warnings = [];
  const env = (name) => ({ PARITY_STATE_HOME: state.root })[name];
  const ended = serveMcp({ config, input, output, env, signal: stop.signal, onWarning: (text) => warnings.push(text) });
  const ends = await connected(new StdioServerTransport(output, input), pin);
  const leave = () => (input.end(), ended);
  return {
    ...{ ...ends, input, state, stop, warnings, ended, leave },
    [Symbol.asyncDispose]: () => leave().then(() => ends.client.close()).finally(state[Symbol.dispose]),
  };
}

/** `parity mcp` in the project's folder. It inherits no key and no provider's address. */
export async function spawnServer({ root }, variables = {}) {
  const state = project();
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => /^(DENO_DIR|NPM_CONFIG_\w+)$/i.test(name));
  const transport = new StdioClientTransport({
    command: Deno.execPath(),
    args: ["run", "-A", join(REPOSITORY, "cli.ts"), "mcp"],
    cwd: root,
    env: { ...Object.fromEntries(inherited), PARITY_STATE_HOME: state.root, ...variables },
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => stderr += chunk);
  const ends = await connected(transport);
  return {
    ...{ ...ends, pid: transport.pid, stderr: () => stderr },
    [Symbol.asyncDispose]: () => ends.client.close().finally(state[Symbol.dispose]),
  };
}

/** Asks until the task has ended. */
export async function ending(server, task_id) {
  while (true) {
    const status = await server.call("task_status", { task_id });
    if (!["pending", "running"].includes(status.status)) return status;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
