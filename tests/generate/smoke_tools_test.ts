// Keeps scripts/e2e-smoke.sh working between its runs with a live model. Here the model and `gh` are stand-ins.
import assert from "node:assert/strict";
import { join } from "node:path";
import { REPOSITORY } from "../project.ts";
import { TOOLS } from "../runners/oracle.ts";
import { fenced, plan, scriptedModel } from "./kit.ts";

Deno.test("smoke: happy path, mutation of the feature, PR comment, hallucination guard, and a sandbox that goes down", async () => {
  const test = (name, check) => fenced(`from shop.cart import ${name}\n\n\ndef test_it():\n    assert ${check}`);
  using model = scriptedModel({
    planner: plan("shop/cart.py", "shipping"),
    "planner.2": plan("shop/cart.py", "express"),
    "replanner": { description: "[fee] Call it directly." },
    "writer-shipping": test("shipping", "[shipping(49), shipping(50)] == [5, 0]"),
    "writer-express": test("Cart", "Cart().express_fee() == 2"),
    "writer-fee": test("fee", "[fee(10), fee(11)] == [1, 2]"),
    gh: '#!/bin/sh\nif [ "$2" = comment ]; then cp "$5" "$0.comment"; else cat "$0.comment"; fi\n',
  });
  Deno.chmodSync(model.path("gh"), 0o755);
  const env = {
    ...{ PARITY_E2E_LLM: "1", PARITY_E2E_GENERATE: JSON.stringify({ command: model.command }) },
    ...{ PARITY_E2E_VENV: join(TOOLS, "pytest-9"), PARITY_E2E_PR: "1", GH_PATH: model.path("gh") },
  };
  const { success, stdout, stderr } = await new Deno.Command(join(REPOSITORY, "scripts/e2e-smoke.sh"), { env })
    .output();
  const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  assert.ok(success, output);
  assert.match(output, /^Passed\.$[^]*Pre-flight failed at line 1: "Cart" does not exist/m);
  assert.match(model.read("gh.comment"), /^# Generated tests: shipping/);
});
