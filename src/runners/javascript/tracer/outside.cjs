// @ts-check
// Processes, threads and connections: where a test's work leaves the reach of the tracer.
/** @import { Note } from "./types.ts" */
const childProcess = require("node:child_process");
const { subscribe } = require("node:diagnostics_channel");
const dns = require("node:dns");
const net = require("node:net");
const { before } = require("./wrap.cjs");

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|::1?|::ffff:127(\.\d+){3})$/i;

/** @type {(note: Note) => void} */
const traceProcesses = (note) => {
  /** @type {(program: unknown) => void} A whole command line may hold a secret. */
  const start = (program) => note("process", /^(?:[^\s=]*[/\\])?([\w.+-]+)$/.exec(String(program))?.[1] ?? "sh");
  before(childProcess.ChildProcess.prototype, "spawn", ([options]) => start(Object(options).file));
  for (const name of ["spawnSync", "execSync", "execFileSync"]) before(childProcess, name, ([file]) => start(file));
  subscribe("worker_threads", () => note("process", "worker thread"));
};

/** @type {(note: Note) => void} */
const traceConnections = (note) => {
  /** @type {WeakRef<net.Server>[]} */
  let servers = [];
  /** @type {(place: string) => boolean} */
  const isServed = (place) =>
    servers.map((server) => server.deref()?.address()).some((own) => own && String(Object(own).port ?? own) === place);

  before(net.Server.prototype, "listen", (_, server) => {
    servers = [...servers.filter((known) => known.deref()), new WeakRef(/** @type {net.Server} */ (server))];
  });
  before(net.Socket.prototype, "connect", (args) => {
    // `net.connect` hands its arguments on as one array.
    const [first, second] = args.flat();
    const given = Number.isNaN(Number(first))
      ? { path: first }
      : { port: first, host: typeof second === "string" && second };
    const { path, port, host } = typeof first === "object" ? Object(first) : given;
    const name = host || "localhost";
    if (path ? !isServed(path) : !LOOPBACK.test(name) || !isServed(String(port))) note("connection", path || name);
  });
  subscribe("udp.socket", () => note("connection", "a UDP socket"));
  for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    for (const name of Object.keys(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name))) {
      before(owner, name, ([host]) => LOOPBACK.test(String(host)) || note("connection", String(host)));
    }
  }
};

module.exports = { traceConnections, traceProcesses };
