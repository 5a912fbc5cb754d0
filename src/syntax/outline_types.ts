/** An inclusive range of lines, counted from 1. */
export type Span = readonly [first: number, last: number];

/** A function's body, or a file's top level. The bodies of nested functions are units of their own. */
export interface Unit {
  /** For messages, as in `tax` or `Cart.add`. A function without a name takes that of what holds it. */
  readonly name: string;
  /** The index of the enclosing unit; -1 for the top level. */
  readonly parent: number;
  /**
   * A hash of its syntax tree, without layout, plain comments and nested bodies. It holds whatever of a nested function
   * acts without a call: the signature, decorators, a docstring, being a generator. The top level's is the skeleton.
   */
  readonly code: string;
  /** A hash of the trimmed text of `codeLines`, with comments and nested bodies blanked. */
  readonly layout: string;
  /** The lines on which it has code of its own, as ascending ranges: `[1, 3, 7, 7]`. */
  readonly codeLines: readonly number[];
  /** From the function's first line, decorators included, to the line on which its body opens. */
  readonly head: Span;
  /** The whole body, with the lines of its braces. The whole file for the top level. */
  readonly body: Span;
  /** From its first statement to its last, and on to the closing brace if nothing follows that on its line. */
  readonly statements: Span;
  /** The first statement that every call executes and that coverage tools count. Absent if there is none. */
  readonly entry?: Span;
}

/** What the text of a file suggests that its code does. */
export type Trait =
  /** Looks at source text, line numbers or stack traces. */
  | "inspects-source"
  /** Starts a process or a worker, or reaches a network. */
  | "reaches-out"
  /** Walks folders, and so may read any file. */
  | "lists-files"
  /** Has coverage kept to named classes, as PHPUnit's `@covers Cart` does. */
  | "filters-files"
  /** Runs code that coverage leaves out even within a measured file, as a data provider or `@covers Cart::add` does. */
  | "hides-calls";

/** How a file names another. The names are spelled as its language spells them. */
export type ReferenceKind =
  /** A module, package or symbol that it loads. */
  | "value"
  /** One that only a type checker follows. */
  | "type"
  /** One that need not exist, or a name within one. */
  | "optional"
  /** One that is replaced by its stand-in. */
  | "mock"
  /** One whose bytes are imported. */
  | "text"
  /** A file that PHP includes. */
  | "include"
  /** A path from its own folder. */
  | "path"
  /** Globs of modules, and of files whose bytes are imported. */
  | "glob"
  | "text-glob"
  /** A symbol by which other files reach it. */
  | "declared";

export type References = Readonly<Partial<Record<ReferenceKind, readonly string[]>>>;

/** What selection needs of one version of a file. It is stored as JSON, and holds none of the file's code. */
export interface Outline {
  /** The top level, then each function before those within it. Empty without a parser, or after a syntax error. */
  readonly units: readonly Unit[];
  /** Whether entering any of its functions counts as entering all. */
  readonly isCoarse: boolean;
  /** A hash of the declarations that are erased before the code runs, and that are therefore in no unit. */
  readonly types: string;
  /** The names that look like environment variables. */
  readonly variables: readonly string[];
  readonly traits: readonly Trait[];
  readonly references: References;
  /** Whether it may load more than `references` says: it computes an import, or it did not parse. */
  readonly isOpen: boolean;
}
