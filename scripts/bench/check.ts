// `parity check` against a bare parse of the same bytes.
import { join } from "node:path";
import { write, writeClover, writePhpunitXml, writeProject, writeReportSet } from "./projects.ts";
import { CLI, medians, peakMemory, ratio, report, scratchFolder, script } from "./timing.ts";

const INPUTS = [
  { title: "a report set of 2,000 tests", size: 2000, writeCoverage: writeReportSet, target: 3 },
  { title: "Clover of 5,000 files", size: 5000, writeCoverage: writeClover, target: 1.5 },
  { title: "PHPUnit XML of 2,000 files", size: 2000, writeCoverage: writePhpunitXml, target: 1 },
];

export async function benchCheck(): Promise<void> {
  for (const { title, size, writeCoverage, target } of INPUTS) {
    using whole = scratchFolder();
    using tenth = scratchFolder();
    writeProject(tenth.path, size / 10);
    writeCoverage(tenth.path, size / 10);
    writeProject(whole.path, size);
    const coverage = writeCoverage(whole.path, size);
    const [time, floor, smallTime] = await medians([
      script(whole.path, CLI, "check"),
      script(whole.path, join(import.meta.dirname!, "floor.ts"), coverage),
      script(tenth.path, CLI, "check"),
    ]);
    report(`check on ${title}`, {
      [`against a bare parse (at most ${target}x)`]: ratio(time, floor),
      "against a tenth of the input (at most 11x)": ratio(time, smallTime),
      "peak memory (under 250 MiB)": `${await peakMemory(whole.path, "check")} MiB`,
    });
  }

  using tiny = scratchFolder();
  writeProject(tiny.path, 3);
  writeClover(tiny.path, 3);
  const empty = write(tiny.path, "empty.ts", "");
  const [time, floor] = await medians([script(tiny.path, CLI, "check"), script(tiny.path, empty)], 31);
  report("check on three files", { "against an empty script (at most 6x)": ratio(time, floor) });
}
