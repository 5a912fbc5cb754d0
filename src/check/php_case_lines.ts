import { countLines, difference, intersection, type Lines, linesOf, NO_LINES } from "../coverage/lines.ts";
import type { FileCoverage } from "../coverage/model.ts";

/**
 * The `case` lines that exist for other tests but not for a source's owners. PHP compiles a `switch` over the constants
 * of a class that is already loaded into one jump, so whether its labels are code depends on the process.
 */
export function caseLinesBeyondReach(
  file: FileCoverage,
  owners: { readonly names: readonly string[]; readonly covered: Lines },
  read: () => string | undefined,
): Lines {
  const counts = owners.names.map((name) => file.lowerCounts?.get(name) ?? file.executableCount);
  const shortfall = counts.length > 0 ? file.executableCount - Math.max(...counts) : 0;
  if (shortfall === 0 || !file.executable) return NO_LINES;
  const labels = (read() ?? "").split("\n").flatMap((line, index) => /^\s*case\b.*:\s*$/.test(line) ? index + 1 : []);
  const missed = intersection(difference(file.executable, owners.covered), linesOf(labels));
  // With more than the shortfall, some of them are really missed, and nothing says which.
  return countLines(missed) <= shortfall ? missed : NO_LINES;
}
