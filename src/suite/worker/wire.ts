import type { Address } from "./protocol.ts";

// Taken at once, since a test may replace them.
const { parse, stringify } = JSON;
const encoder = new TextEncoder();

/** The worker's end of a channel. */
export async function connect(address: Address): Promise<Deno.Conn> {
  if ("path" in address) return await Deno.connect({ transport: "unix", path: address.path });
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: address.port });
  connection.setNoDelay();
  await connection.write(encoder.encode(address.secret));
  return connection;
}

/** Both ends of a connection speak JSON, one message to a line. */
export class Wire<Incoming, Outgoing> {
  /** Whether the other end is known to have gone without reading the last message. */
  isUnheard = false;
  readonly #connection: Deno.Conn;
  readonly #decoder = new TextDecoder();
  readonly #buffer = new Uint8Array(64 * 1024);
  readonly #lines: string[] = [];
  #partial = "";
  #sending = Promise.resolve();

  constructor(connection: Deno.Conn) {
    this.#connection = connection;
  }

  /** Never rejects: that the other end has gone shows in `receive`. */
  send(message: Outgoing): Promise<void> {
    const bytes = encoder.encode(`${stringify(message)}\n`);
    return this.#sending = this.#sending.then(async () => {
      for (let sent = 0; sent < bytes.length;) sent += await this.#connection.write(bytes.subarray(sent));
    }).catch((error) => void this.#note(error));
  }

  /** Gives `undefined` once either end has gone. */
  async receive(): Promise<Incoming | undefined> {
    while (this.#lines.length === 0) {
      const size = await this.#connection.read(this.#buffer).catch((error) => this.#note(error));
      if (size === null) return undefined;
      const pieces = this.#decoder.decode(this.#buffer.subarray(0, size), { stream: true }).split("\n");
      pieces[0] = this.#partial + pieces[0];
      this.#partial = pieces.pop()!;
      this.#lines.push(...pieces);
    }
    return parse(this.#lines.shift()!);
  }

  /** A socket that is closed with data unread resets its peer. */
  #note(error: unknown): null {
    this.isUnheard ||= error instanceof Deno.errors.ConnectionReset || error instanceof Deno.errors.BrokenPipe;
    return null;
  }
}
