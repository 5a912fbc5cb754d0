import { join } from "node:path";
import { ingest, type IngestOptions, MAX_PAYLOAD_MIB } from "../impact/ingest.ts";
import { escapeTerminal, formatJson } from "../output/escape.ts";
import { counted } from "../output/wording.ts";
import { ParityError } from "../system/errors.ts";
import { openTemporary } from "../system/temporary.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

type Flags = Omit<IngestOptions, "source"> & { readonly format: string };

export async function ingestCommand(
  file: string,
  flags: Flags,
  printer: Printer,
  stdin: () => ReadableStream<Uint8Array> = () => Deno.stdin.readable,
): Promise<number> {
  using cleanup = new DisposableStack();
  const source = file === "-" ? await spool(stdin(), cleanup.use(openTemporary("input")).path) : file;
  const ingested = await ingest({ ...flags, source, onWarning: printer.warn });
  const { runId, duplicate, results } = ingested;
  const said = duplicate
    ? `The run "${runId}" is a duplicate, so nothing was written.`
    : `Ingested ${counted(results, "result")} of the run "${runId}".`;
  printer.result(flags.format === "json" ? formatJson(ingested) : `${escapeTerminal(said)}\n`);
  return SUCCESS;
}

/** The readers take files. */
async function spool(input: ReadableStream<Uint8Array>, folder: string): Promise<string> {
  const path = join(folder, "standard input");
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      if ((size += chunk.length) <= MAX_PAYLOAD_MIB * 2 ** 20) return controller.enqueue(chunk);
      throw new ParityError(`Cannot ingest standard input: it is larger than the limit of ${MAX_PAYLOAD_MIB} MiB`);
    },
  });
  await Deno.writeFile(path, input.pipeThrough(bounded));
  return path;
}
