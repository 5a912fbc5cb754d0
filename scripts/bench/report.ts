// `parity report` against `parity check`, its size against its inputs, and how soon its page can be used.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { formatDuration } from "../../src/output/wording.ts";
import { listFiles } from "../../src/system/files.ts";
import { sourceOf, upTo, write, writeProject, writeReportSet } from "./projects.ts";
import { CLI, medians, ratio, report, scratchFolder, script } from "./timing.ts";

const SIZE = 2000;
/** Computed, because the tests have no type annotations and must stay out of `deno check`. */
const BROWSER_KIT = import.meta.resolve("../../tests/portal/browser.ts");

export async function benchReport(): Promise<void> {
  using project = scratchFolder();
  const root = project.path;
  writeProject(root, SIZE);
  for (const unit of upTo(SIZE)) write(root, sourceOf(unit), codeOf(unit));
  const reports = writeReportSet(root, SIZE);
  const [time, checkTime] = await medians([script(root, CLI, "report"), script(root, CLI, "check")], 3);

  const output = join(root, ".parity/report.html");
  const bytes = Deno.statSync(output).size;
  const allowed = bytesIn(join(root, reports)) / 10 + bytesIn(join(root, "app"));
  await using browser = await (await import(BROWSER_KIT)).startBrowser();
  /** From the start of navigation until the element is there. The probe needs the policy lifted. */
  const opening = (fragment: string, selector: string) => async (): Promise<number> => {
    const page = await browser.open(pathToFileURL(output).href + fragment, { bypassCSP: true });
    const drawn = await page.waitForFunction(`document.querySelector("${selector}") && performance.now()`);
    return await drawn.jsonValue().finally(() => page.close());
  };
  const [overview, source] = await medians([
    opening("", ".tile"),
    opening(`#source?path=${sourceOf(SIZE - 1)}`, ".line"),
  ], 3);
  report("report on 2,000 sources and 2,000 tests", {
    "against check (at most 3x)": ratio(time, checkTime),
    "size, to set / 10 + sources (at most 1x)": `${(bytes / allowed).toFixed(2)}x (${Math.round(bytes / 1024)} KiB)`,
    "overview drawn (within 1 s)": formatDuration(overview),
    "a source drawn (within 1 s)": formatDuration(source),
  });
}

/** 100 lines whose names differ enough that they compress no better than real code. */
function codeOf(unit: number): string {
  const word = (seed: number): string => (Math.imul(unit * 331 + seed, 2654435761) >>> 0).toString(36);
  const lines = upTo(99).map((line) => `        $v${word(line)} = $this->get${word(line + 100)}($total, ${line});\n`);
  return `<?php\n${lines.join("")}`;
}

function bytesIn(folder: string): number {
  return listFiles(folder).reduce((sum, path) => sum + Deno.statSync(join(folder, path)).size, 0);
}
