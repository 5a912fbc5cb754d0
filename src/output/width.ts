import { eastAsianWidth } from "npm:get-east-asian-width@1.7.0";

/** How many terminal columns text takes. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    const codePoint = character.codePointAt(0)!;
    width += codePoint < 0x300 ? 1 : /\p{Mn}/u.test(character) ? 0 : eastAsianWidth(codePoint);
  }
  return width;
}

/** Cuts the middle out of text that is too wide, since names differ most at their ends. */
export function fitWidth(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text];
  const head = leading(characters, Math.floor((width - 1) / 2)).join("");
  const tail = leading(characters.reverse(), width - 1 - widthOf(head)).reverse().join("");
  return `${head}…${tail}`;
}

/** Breaks a line at spaces to fit, and indents what follows a break. */
export function wrap(line: string, width: number, indent: string): string[] {
  const [first = "", ...words] = line.split(/(?<=\S) /);
  const lines = [first];
  for (const word of words) {
    if (widthOf(lines.at(-1)!) + 1 + widthOf(word) > width) lines.push(indent + word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}

function leading(characters: readonly string[], width: number): string[] {
  let used = 0;
  return characters.filter((character) => (used += widthOf(character)) <= width);
}
