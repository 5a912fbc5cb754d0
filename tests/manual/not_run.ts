/** The commands of the manual that its test passes over, each with the reason. Any `parity` flags in them are parsed. */
export const NOT_RUN = [
  [/^(curl|irm) .*\/install\.(sh|ps1) /, "It downloads a release. The scripts' own tests serve one on loopback."],
  [/^deno task (compile|smoke)\b/, "It needs Deno's denort download. The shipping check runs what stands in for it."],
  [/^PARITY_TEST_ENGINE=/, "It needs a container engine."],
  [/^PARITY_E2E_LLM=1 /, "It needs a live model. smoke_tools_test.ts runs the script with a scripted one."],
];
