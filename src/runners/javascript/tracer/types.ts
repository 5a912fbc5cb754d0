/** What a trace can hold. */
export type Kind =
  | "module"
  /** A module that ran outside the reach of coverage. */
  | "unmeasured"
  | "file"
  | "directory"
  | "probe"
  | "variable"
  | "process"
  | "connection"
  /** Something whose reads no trace sees, such as native code. */
  | "blindSpot"
  /** A walk over all variables. */
  | "environment"
  | "functionText"
  /** Of the `modules` that were loaded, of the whole `project`, or one that can be repeated `apart` from the test. */
  | "typeCheck"
  /** The tracer was in place. Without this, an empty trace would prove nothing. */
  | "started";

/** One line of a trace. Paths are absolute. */
export type Entry = readonly [kind: Kind, name: string];

/** Who made a call, as far as the stack shows. */
export interface Caller {
  /** The files of installed packages, nearest first, up to project code or to the top level of a module. */
  readonly via: readonly string[];
  /** The project file from which they were called. */
  readonly project: string | undefined;
  /** Whether the call is part of finding, reading or transforming a module for Node. */
  readonly isLoading: boolean;
}

/** Where a tracer's findings go, and which of them count. */
export interface Policy {
  /** Whether this is of no further interest, which saves a look at the stack. */
  knows(kind: Kind, name: string): boolean;
  /** Records a call, unless the framework made it for itself. */
  hear(kind: Kind, name: string, caller: Caller): void;
}

/** Takes a call. `more` gives what else it implies, and is asked only if the call counts. */
export type Note = (kind: Kind, name: string, more?: () => Iterable<Entry>) => void;
