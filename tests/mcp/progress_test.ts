import assert from "node:assert/strict";
import { Progress } from "../../src/mcp/progress.ts";
import { eventually } from "../processes.ts";

Deno.test("progress always rises, tells the latest step, and goes on while nothing happens", async () => {
  const steps = [];
  using progress = new Progress((step) => steps.push(step), 1);
  const script = [
    [progress.onTestEvent, { type: "notice", message: "Waiting" }, "Waiting"],
    [progress.onTestEvent, { type: "plan", tests: ["a", "b"] }, "Ran 0 of 2 tests"],
    [progress.onTestEvent, { type: "result" }, "Ran 1 of 2 tests"],
    [progress.onVetEvent, { type: "plan", tests: ["a"] }, "Vetting 1 test"],
    [progress.onVetEvent, { type: "notice", message: "Slower" }, "Slower"],
    [progress.onVetEvent, { type: "step", test: "a", step: "stability" }, "a: stability"],
    [progress.onVetEvent, { type: "mutant", test: "a" }, "a: 1 mutant in all"],
  ];
  for (const [listener, event, expected] of script) {
    listener(event);
    await eventually(() => steps.filter(({ message }) => message === expected).length > 1, expected);
  }
  assert.ok(steps.every((step, index) => step.progress === index + 1));
});
