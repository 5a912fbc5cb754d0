import { escapeTerminal } from "./escape.ts";
import type { Paint, Tone } from "./style.ts";
import { fitWidth, widthOf } from "./width.ts";

/** No column is squeezed below this. */
const MIN_COLUMN = 10;

export interface Cell {
  readonly text: string;
  readonly tone?: Tone | undefined;
}

/** Draws rows under a header in a `+---+` frame. The widest columns give way until it fits `maxWidth`. */
export function drawGrid(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  { paint, maxWidth }: { paint: Paint; maxWidth: number },
): string[] {
  const headerCells = header.map((text): Cell => ({ text, tone: "strong" }));
  const table = [headerCells, ...rows].map((row) =>
    header.map((_, column): Cell => ({ ...row[column], text: escapeTerminal(row[column]?.text ?? "") }))
  );
  const widths = header.map((_, column) => table.reduce((most, row) => Math.max(most, widthOf(row[column]!.text)), 0));
  for (let excess = widths.reduce((sum, width) => sum + width + 3, 1) - maxWidth; excess > 0; excess--) {
    const widest = Math.max(...widths);
    if (widest <= MIN_COLUMN) break;
    widths[widths.lastIndexOf(widest)] = widest - 1;
  }

  const drawCell = ({ text, tone }: Cell, column: number): string => {
    const fitted = fitWidth(text, widths[column]!);
    return paint(tone, fitted) + " ".repeat(widths[column]! - widthOf(fitted));
  };
  const [top, ...body] = table.map((row) => `| ${row.map(drawCell).join(" | ")} |`);
  const rule = `+${widths.map((width) => "-".repeat(width + 2)).join("+")}+`;
  return [rule, top!, rule, ...body, rule];
}
