// Deno fetches whatever a literal import names, for every command. These are fetched when the server first starts.
import type * as Server from "npm:@modelcontextprotocol/server@2.6.0";
import type * as Stdio from "npm:@modelcontextprotocol/server@2.6.0/stdio";
import type * as Zod from "npm:zod@4.6.7";

const SERVER_ON_DEMAND = "npm:@modelcontextprotocol/server@2.6.0";
const ZOD_ON_DEMAND = "npm:zod@4.6.7";

// Zod comes first, so that the SDK's range resolves to the same copy.
export const { z }: typeof Zod = await import(ZOD_ON_DEMAND);
export const { McpServer, ProtocolError, ProtocolErrorCode }: typeof Server = await import(SERVER_ON_DEMAND);
export const { serveStdio, StdioServerTransport }: typeof Stdio = await import(SERVER_ON_DEMAND.concat("/stdio"));

export type { Server, Zod };
