/** Whether a Rust file declares a test, as `#[test]`, `#[tokio::test]` and `#[rstest]` do. */
export function declaresRustTest(text: string): boolean {
  return /^[ \t]*#\[(\w+::)*(rs)?test\b/m.test(text);
}

/** Whether a file has one of Vitest's in-source tests. Vitest looks for the same text. */
export function declaresVitestTest(text: string): boolean {
  return text.includes("import.meta.vitest");
}
