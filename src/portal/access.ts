import { timingSafeEqual } from "node:crypto";
import { shortHash } from "../system/hashes.ts";

export const LOOPBACK = "127.0.0.1";

export interface Refusal {
  readonly status: number;
  readonly reason: string;
}

export function newToken(): string {
  return crypto.getRandomValues(new Uint8Array(24)).toHex();
}

/**
 * Why a request may not be answered. The token keeps out other users of this machine, Host a name that was rebound to
 * it, and Origin other pages. The token is no cookie, because a browser sends those to every port of a host.
 */
export function refusalOf(request: Request, { port, token }: { port: number; token: string }): Refusal | undefined {
  const host = request.headers.get("host")?.toLowerCase();
  const origin = request.headers.get("origin");
  if (![LOOPBACK, "localhost"].some((name) => host === new URL(`http://${name}:${port}`).host)) {
    return { status: 403, reason: `This server answers only as ${LOOPBACK}:${port} or localhost:${port}.` };
  }
  if (origin !== null && origin !== `http://${host}`) {
    return { status: 403, reason: "This server answers only its own page." };
  }
  if (!isSame(new URL(request.url).searchParams.get("token") ?? "", token)) {
    return { status: 401, reason: "Open the whole address that Parity printed. Its token changes at every start." };
  }
  return request.method === "GET" ? undefined : { status: 405, reason: "This server is read-only." };
}

/** Hashes have one length, so the time tells nothing of either text. */
function isSame(left: string, right: string): boolean {
  const encoder = new TextEncoder();
  return timingSafeEqual(encoder.encode(shortHash(left)), encoder.encode(shortHash(right)));
}
