/** Whether a Rust file declares a test, as `#[test]`, `#[tokio::test]` and `#[rstest]` do. */
export function declaresRustTest(text: string): boolean {
  return /^[ \t]*#\[(\w+::)*(rs)?test\b/m.test(text);
}
