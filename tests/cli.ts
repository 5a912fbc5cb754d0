// Drives the command line: in this process, which is quick, or as a real one.
import { join } from "node:path";
import { main } from "../src/cli/main.ts";
import { REPOSITORY } from "./project.ts";

/** A terminal that keeps what is written to it. Give `columns` to make it a live one. */
export function fakeTerminal({ columns = undefined, env = {} } = {}) {
  const stream = () => {
    const self = { text: "", columns, write: (text) => void (self.text += text) };
    return self;
  };
  return { stdout: stream(), stderr: stream(), env: (name) => env[name] };
}

/** Runs `parity ARGS` on a project, in this process. */
export async function parity(project, ...args) {
  const terminal = fakeTerminal();
  const code = await main([...args, `--config=${project.config}`], terminal);
  const { stdout: { text: stdout }, stderr: { text: stderr } } = terminal;
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Starts `parity ARGS` as a process. `PARITY_ENTRY` points it at a bundle or a URL in place of `cli.ts`. */
export function spawnParity(cwd, args, env = {}) {
  const entry = Deno.env.get("PARITY_ENTRY") ?? join(REPOSITORY, "cli.ts");
  const options = { args: ["run", "-A", entry, ...args], cwd, env, stdin: "null", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(Deno.execPath(), options).spawn();
  const decoder = new TextDecoder();
  const ended = child.output().then(({ code, stdout, stderr }) => {
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
  });
  return { child, ended };
}
