import { basename } from "node:path";
import { loadConfig, type ProjectOptions } from "../config/load.ts";
import { ParityError } from "../system/errors.ts";
import { shortHash } from "../system/hashes.ts";
import { LOOPBACK, newToken, refusalOf } from "./access.ts";
import { pageDocument } from "./document.ts";
import { feedOf, follow, problemOf } from "./feeds.ts";
import type { Reading } from "./model.ts";
import { takeSnapshot } from "./snapshot.ts";

/** What `startPortal` takes. */
export interface PortalOptions extends ProjectOptions {
  /** The port on 127.0.0.1. The default is any free one. */
  readonly port?: number | undefined;
  /** Closes the portal. */
  readonly signal?: AbortSignal | undefined;
}

/** A running portal. Its addresses hold its token: whoever has one can read the project's sources. */
export interface Portal extends AsyncDisposable {
  /** The address of its first view. */
  readonly url: string;
  /** The address of a generation task. */
  taskUrl(id: string): string;
  /** Ends every connection, and stops listening. */
  close(): Promise<void>;
}

/** Serves the live page, read-only, on loopback. It needs a valid config, but no coverage yet. */
// deno-lint-ignore require-await -- It rejects rather than throws, like the library's other jobs.
export async function startPortal({ port = 0, signal, ...options }: PortalOptions = {}): Promise<Portal> {
  signal?.throwIfAborted();
  const { root } = loadConfig(options);
  const closing = new AbortController();
  const closed = AbortSignal.any([closing.signal, ...signal ? [signal] : []]);
  const site = new Site(root, options.config && Deno.realPathSync(options.config), closed);
  const token = newToken();
  const server: Deno.HttpServer<Deno.NetAddr> = listen(port, closed, (request) => {
    const refusal = refusalOf(request, { port: server.addr.port, token });
    return refusal ? reply(refusal.reason, { status: refusal.status }) : site.answer(request);
  });
  const url = `http://${LOOPBACK}:${server.addr.port}/?token=${token}`;
  const close = (): Promise<void> => (closing.abort(), server.finished);
  return { url, taskUrl: (id) => `${url}#task?${new URLSearchParams({ id })}`, close, [Symbol.asyncDispose]: close };
}

function listen(port: number, signal: AbortSignal, handler: Deno.ServeHandler): Deno.HttpServer<Deno.NetAddr> {
  // Deno's own handlers would print, and a request that they print holds the token.
  const quiet = { onListen() {}, onError: () => reply("Bad request.", { status: 400 }) };
  try {
    return Deno.serve({ hostname: LOOPBACK, port, signal, ...quiet }, handler);
  } catch (cause) {
    if (!(cause instanceof Deno.errors.AddrInUse || cause instanceof Deno.errors.PermissionDenied)) throw cause;
    throw new ParityError(`Cannot listen on ${LOOPBACK}:${port}: ${cause.message}`, {
      hint: 'Choose another with "--port", or leave that out to get a free one.',
      cause,
    });
  }
}

/** Answers requests that are allowed. None of them names a file: sources come from the latest snapshot alone. */
class Site {
  readonly #root: string;
  readonly #config: string | undefined;
  readonly #closed: AbortSignal;
  #latest: { readonly id: string; readonly chunks: ReadonlyMap<string, string> } | undefined;

  constructor(root: string, config: string | undefined, closed: AbortSignal) {
    this.#root = root;
    this.#config = config;
    this.#closed = closed;
  }

  async answer(request: Request): Promise<Response> {
    const { pathname, searchParams: query } = new URL(request.url);
    if (pathname === "/") {
      const { html, policy } = pageDocument({ project: basename(this.#root) });
      return reply(html, { type: "text/html", policy });
    }
    if (pathname === "/reading") return reply(JSON.stringify(await this.#read()), { type: "application/json" });
    if (pathname === "/chunk") {
      if (query.get("snapshot") !== this.#latest?.id) return reply("The project has changed.", { status: 409 });
      const chunk = this.#latest?.chunks.get(query.get("name") ?? "");
      if (chunk) return reply(chunk, { type: "application/json" });
    }
    const feed = feedOf(pathname.slice(1), this.#root, query);
    if (!feed) return reply("Not found.", { status: 404 });
    const { socket, response } = Deno.upgradeWebSocket(request);
    follow(socket, feed, this.#closed);
    return response;
  }

  async #read(): Promise<Reading> {
    try {
      const { chunks } = await takeSnapshot({ config: this.#config });
      this.#latest = { id: shortHash([...chunks.values()].map(shortHash).join()), chunks };
      return { snapshot: this.#latest.id };
    } catch (error) {
      this.#latest = undefined;
      return { problem: problemOf(error) };
    }
  }
}

function reply(body: string, { status = 200, type = "text/plain", policy = "default-src 'none'" }): Response {
  const headers = {
    "content-type": `${type}; charset=utf-8`,
    "content-security-policy": `${policy}; frame-ancestors 'none'`,
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "allow": "GET",
  };
  return new Response(body, { status, headers });
}
