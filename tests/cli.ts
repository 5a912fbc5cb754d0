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

/** The shipping check sets this, so that the end-to-end tests run a bundle with an empty cache in place of `cli.ts`. */
export const BUNDLE = Deno.env.get("PARITY_BUNDLE");

/** Starts `parity ARGS` as a process. */
export function spawnParity(cwd, args, env = {}) {
  const entry = BUNDLE ? ["--cached-only", BUNDLE] : [join(REPOSITORY, "cli.ts")];
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ...entry, ...args],
    cwd,
    env: { ...env, ...BUNDLE && { DENO_DIR: `${BUNDLE}.cache` } },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const decoder = new TextDecoder();
  const ended = child.output().then(({ code, stdout, stderr }) => {
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
  });
  return { child, ended };
}

/** Sends signals to this test's listeners alone. A real one would reach every test in the process. */
export function heldSignals() {
  const listen = Deno.addSignalListener;
  const listeners = new Map();
  Deno.addSignalListener = (name, listener) => (listeners.set(name, listener), listen(name, listener));
  return { listeners, send: (name) => listeners.get(name)(), [Symbol.dispose]: () => Deno.addSignalListener = listen };
}
