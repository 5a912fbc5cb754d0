/** One rule that one file breaks. */
export interface Finding {
  readonly rule: string;
  readonly message: string;
  /** Where to look first. */
  readonly lines: readonly [first: number, last: number] | undefined;
}

/** A file that was judged. It passed if it has no findings. */
export interface Subject {
  readonly group: string;
  /** Relative to the repository, which is what code hosts expect. */
  readonly path: string;
  readonly findings: readonly Finding[];
  /** What to do about the findings. */
  readonly advice: readonly string[];
}

/** The result of a gate, in the terms that every CI format shares. */
export interface Verdict {
  readonly title: string;
  readonly summary: string;
  readonly subjects: readonly Subject[];
}
