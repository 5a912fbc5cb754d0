// The queries of `parity mcp` on a large project, as its real client sees them, against the commands that they replace.
import { Client } from "npm:@modelcontextprotocol/client@2.6.0";
import { StdioClientTransport } from "npm:@modelcontextprotocol/client@2.6.0/stdio";
import { formatDuration } from "../../src/output/wording.ts";
import { sourceOf, write, writeRunnableProject } from "./projects.ts";
import { CLI, medians, ratio, report, scratchFolder, script, timed } from "./timing.ts";

const TESTS = 2_000;

export async function benchMcp(): Promise<void> {
  using scratch = scratchFolder();
  const root = scratch.path;
  const source = writeRunnableProject(root, TESTS);
  await script(root, CLI, "test", "--workers=cpus")();

  await using cleanup = new AsyncDisposableStack();
  const client = cleanup.adopt(new Client({ name: "bench", version: "1" }), (client) => client.close());
  const server = { command: Deno.execPath(), args: ["run", "-A", CLI, "mcp"], cwd: root, env: Deno.env.toObject() };
  const startUp = await timed(() => client.connect(new StdioClientTransport(server)))();

  const figures: Record<string, string> = { "start-up": formatDuration(startUp) };
  const measure = async (
    title: string,
    name: string,
    input: Record<string, unknown>,
    args: string[],
  ): Promise<void> => {
    let size = 0;
    const call = timed(async () => {
      const { isError, structuredContent } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(JSON.stringify(structuredContent));
      size = JSON.stringify(structuredContent).length;
    });
    const first = await call();
    const [time, command] = await medians([call, script(root, CLI, ...args)]);
    figures[title] = `${ratio(time, command)}, first ${formatDuration(first)}, ${size} characters`;
  };
  await measure("coverage_gaps", "coverage_gaps", {}, ["check"]);
  await measure("who_covers", "who_covers", { path: sourceOf(0), line: 40 }, ["who", `${sourceOf(0)}:40`]);
  await measure("affected_tests, nothing changed", "affected_tests", {}, ["affected"]);
  write(root, sourceOf(0), source(0).replace("return 0;", "return -1;"));
  await measure("affected_tests, one function changed", "affected_tests", {}, ["affected"]);
  report(`mcp on ${TESTS} tests, against the command (each call under 1 s)`, figures);
}
