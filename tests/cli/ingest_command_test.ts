import assert from "node:assert/strict";
import { ingestCommand } from "../../src/cli/ingest_command.ts";
import { Printer } from "../../src/cli/printer.ts";
import { fakeTerminal } from "../cli.ts";
import { till } from "../till.ts";

Deno.test("TIA-RUN-005 standard input is read up to a limit, and a duplicate is reported as one", async () => {
  using p = till();
  const terminal = fakeTerminal();
  const ingest = (chunks, format = "text") =>
    ingestCommand(
      "-",
      { config: p.config, format, runId: "r" },
      new Printer(terminal, {}),
      () => ReadableStream.from(chunks),
    );
  const xml = [new TextEncoder().encode('<testsuite><testcase name="a"/></testsuite>')];
  assert.deepEqual([await ingest(xml), await ingest(xml)], [0, 0]);
  assert.equal(
    terminal.stdout.text,
    'Ingested 1 result of the run "r".\nThe run "r" is a duplicate, so nothing was written.\n',
  );
  await assert.rejects(ingest([new Uint8Array(257 * 2 ** 20)]), /larger than the limit of 256 MiB/);
});
