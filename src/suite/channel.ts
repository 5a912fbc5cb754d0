import { join } from "node:path";
import { randomSuffix, remove } from "../system/files.ts";
import { platform } from "../system/platform/platform.ts";
import type { Address } from "./worker/protocol.ts";

const MAX_SOCKET_PATH = 100;
/** A sandbox has a /tmp of its own, in which the short name must be made again. */
const RELINK = '[ -e "$2" ] || ln -s "$1" "$2"; shift 2; exec "$@"';
/** From 2.9 on a socket needs a grant of `net`, in a form that Deno 2.8 refuses. */
const GRANTS_SOCKETS = Deno.build.standalone || !Deno.version.deno.startsWith("2.8.");

/** The way by which one worker reaches the coordinator. */
export interface Channel extends Disposable {
  readonly address: Address;
  /** What the worker must be granted, by kind of permission. */
  readonly grants: Readonly<Record<string, string>>;
  /** Goes in front of the worker's command. */
  readonly starter: readonly string[];
  accept(): Promise<Deno.Conn>;
}

/** `folder` is the worker's own, which no other user can read. */
export function openChannel(folder: string): Channel {
  return platform.isUnix ? socketChannel(folder) : loopbackChannel();
}

/** A Unix socket also works in a sandbox that has no network. */
function socketChannel(folder: string): Channel {
  using stack = new DisposableStack();
  const fits = new TextEncoder().encode(join(folder, "socket")).length <= MAX_SOCKET_PATH && !folder.includes(",");
  const alias = fits ? folder : `/tmp/parity-${randomSuffix()}`;
  if (!fits) stack.adopt(Deno.symlinkSync(folder, alias), () => remove(alias));
  const path = join(alias, "socket");
  const listener = stack.use(Deno.listen({ transport: "unix", path }));
  const held = stack.move();
  return {
    address: { path },
    grants: { read: path, write: path, ...GRANTS_SOCKETS && { net: `unix:${path}` } },
    starter: fits ? [] : ["/bin/sh", "-c", RELINK, "sh", folder, alias],
    accept: () => listener.accept(),
    [Symbol.dispose]: () => held.dispose(),
  };
}

/** Any process may connect to a port, so the worker is the one that begins with the secret. */
export function loopbackChannel(): Channel {
  const held = new DisposableStack();
  const listener = held.use(Deno.listen({ hostname: "127.0.0.1", port: 0 }));
  const { port } = listener.addr;
  const secret = crypto.randomUUID();
  const { promise, resolve, reject } = Promise.withResolvers<Deno.Conn>();
  const admit = async (connection: Deno.TcpConn): Promise<void> => {
    const greeting = new Uint8Array(secret.length);
    for (let size = 0; size < greeting.length;) size += await connection.read(greeting.subarray(size)) ?? Infinity;
    if (new TextDecoder().decode(greeting) !== secret) return connection.close();
    connection.setNoDelay();
    resolve(connection);
  };
  const listen = async (): Promise<void> => {
    for await (const connection of listener) admit(held.use(connection)).catch(() => {});
    throw new Error("The channel was closed before its worker connected");
  };
  return {
    address: { port, secret },
    grants: { net: `127.0.0.1:${port}` },
    starter: [],
    accept: () => (listen().catch(reject), promise),
    [Symbol.dispose]: () => held.dispose(),
  };
}
