#!/usr/bin/env -S deno run -A
/**
 * The `parity` command.
 *
 * @module
 */
import { main } from "./src/cli/main.ts";
import { systemTerminal } from "./src/cli/terminal.ts";

Deno.exit(await main(Deno.args, systemTerminal()));
