/** The commands of the manual that its test passes over, each with the reason. Any `parity` flags in them are parsed. */
export const NOT_RUN = [
  [/^deno task test\b/, "It is the suite that this test belongs to."],
  [/^PARITY_TEST_ENGINE=/, "It needs a container engine."],
  [/^PARITY_E2E_LLM=1 /, "It needs a live model. smoke_tools_test.ts runs the script with a scripted one."],
];
