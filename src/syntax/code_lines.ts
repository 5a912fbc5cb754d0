/** A comment that has its lines to itself, as most languages spell one. `#` needs a space: `#[A]` and `#a` are code. */
const WHOLE_LINE_COMMENT = /^[ \t]*(\/\/.*|#( .*)?|\/\*(?:[^*]|\*(?!\/)){0,100000}\*\/)[ \t]*$/gm;

/** The numbers of the lines that are neither blank nor plainly a comment, in any language. */
export function codeLinesOf(text: string): number[] {
  return text.replace(WHOLE_LINE_COMMENT, (comment) => comment.replace(/[^\n]/g, ""))
    .split("\n")
    .flatMap((line, index) => line.trim() === "" ? [] : index + 1);
}
