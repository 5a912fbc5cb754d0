import { escapeTerminal } from "./escape.ts";
import type { Paint, Tone } from "./style.ts";
import { fitWidth, widthOf } from "./width.ts";

/** No column is squeezed below this. */
const MIN_COLUMN = 10;

export interface Cell {
  readonly text: string;
  readonly tone?: Tone | undefined;
}

export interface GridOptions {
  readonly paint: Paint;
  readonly maxWidth: number;
  /** The columns that may be left out, least needed first. */
  readonly spare?: readonly number[];
}

/** Draws rows under a header in a `+---+` frame. To fit `maxWidth`, spare columns go, and then the widest give way. */
export function drawGrid(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  { paint, maxWidth, spare = [] }: GridOptions,
): string[] {
  const headerCells = header.map((text): Cell => ({ text, tone: "strong" }));
  const table = [headerCells, ...rows].map((row) =>
    header.map((_, column): Cell => ({ ...row[column], text: escapeTerminal(row[column]?.text ?? "") }))
  );
  const widths = header.map((_, column) => table.reduce((most, row) => Math.max(most, widthOf(row[column]!.text)), 0));
  const frameWidth = widths.reduce((sum, width) => sum + width + 3, 1);
  const [dropped] = spare;
  if (frameWidth > maxWidth && dropped !== undefined) {
    const others = spare.slice(1).map((column) => column > dropped ? column - 1 : column);
    return drawGrid(header.toSpliced(dropped, 1), rows.map((row) => row.toSpliced(dropped, 1)), {
      paint,
      maxWidth,
      spare: others,
    });
  }
  for (let excess = frameWidth - maxWidth; excess > 0; excess--) {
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
