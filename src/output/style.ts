import { styleText } from "node:util";

export type Tone = "good" | "bad" | "caution" | "quiet" | "strong";

/** Gives text its colour, or leaves it plain. */
export type Paint = (tone: Tone | undefined, text: string) => string;

const STYLES = { good: "green", bad: "red", caution: "yellow", quiet: "gray", strong: "bold" } as const;

export function painter(isColoured: boolean): Paint {
  return (tone, text) => isColoured && tone ? styleText(STYLES[tone], text, { validateStream: false }) : text;
}
