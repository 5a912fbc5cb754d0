// `generate`, through each provider's SDK. The model is a script on loopback.
import assert from "node:assert/strict";
import { onLoopback, run } from "./processes.ts";
import type { Visitor } from "./visitor.ts";

const TEST = `import assert from "node:assert/strict";
import { fee } from "../src/fee.ts";

Deno.test("the fee is two", () => assert.equal(fee(), 2));
`;

/** By the role that a prompt names. */
const REPLIES = {
  planner: JSON.stringify({ subtasks: [{ target: "src/fee.ts::fee", description: "Call it.", rationale: "Missed." }] }),
  writer: `\`\`\`ts\n${TEST}\`\`\``,
  judge: JSON.stringify({ relevance: "high" }),
};

async function answer(request: Request): Promise<Response> {
  if (!request.url.endsWith("/chat/completions")) return new Response("refused by the script", { status: 400 });
  const role = /You are the (\w+)/.exec(await request.text())?.[1] as keyof typeof REPLIES;
  return Response.json({ choices: [{ message: { content: REPLIES[role] }, finish_reason: "stop" }] });
}

export async function generateTest(earlier: Visitor): Promise<void> {
  await using model = onLoopback(answer);
  const visitor = earlier.beside("fees");
  visitor.write("deno.json", "{}");
  visitor.write("src/fee.ts", "export function fee(): number {\n  return 1 + 1;\n}\n");
  visitor.write("tests/fee_test.ts", 'import "../src/fee.ts";\n\nDeno.test("it loads", () => {});\n');
  const generate = async (provider: string, code: number): Promise<string> => {
    // Bubblewrap is named so that no container engine is ever asked.
    const config = earlier.read("parity.yaml").replace("runner: deno", "runner: deno\n  sandbox: bubblewrap");
    visitor.write(
      "parity.yaml",
      `${config}generate: { provider: ${provider}, model: none, base_url: "${model.url}" }\n`,
    );
    const { stdout, stderr } = await run(visitor.commandOf("generate", "--write"), { ...visitor.call, code });
    return stdout + stderr;
  };
  if (Deno.build.os !== "linux") {
    // The SDK is opened before the sandbox, which these systems lack.
    for (const provider of ["anthropic", "openai"]) {
      assert.match(await generate(provider, 1), /Task failed.*(sandbox|bubblewrap)/i);
    }
    return;
  }
  assert.match(await generate("anthropic", 1), /refused by the script/);
  const [path] = /tests\/\w+_parity_gen_\w+\.ts/.exec(await generate("openai", 0)) ?? assert.fail("No test was kept");
  assert.ok(visitor.read(path).includes(TEST));
}
