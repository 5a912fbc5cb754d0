import { join } from "node:path";
import { launchUnconfined, shellCommand } from "../../execution/launch.ts";
import { ParityError } from "../../system/errors.ts";
import { openTemporary } from "../../system/temporary.ts";
import { estimateTokens, type Model, type ModelContext } from "./model.ts";

const MAX_REPLY_BYTES = 2 ** 20;
const ERROR_CHARACTERS = 500;

/** Any program that reads a prompt from standard input and prints a reply. It is the user's own, and is not confined. */
export function commandProvider({ settings: { command, model }, root }: ModelContext): Model {
  if (!command?.trim()) {
    throw new ParityError("Cannot choose a model: generate.command is not set", {
      hint: "Set it to a command line that reads a prompt and prints a reply.",
    });
  }
  return async ({ system, prompt, maxTokens, signal }) => {
    using temporary = openTemporary("prompt");
    const file = join(temporary.path, "prompt.txt");
    const input = `${system}\n\n${prompt}\n`;
    Deno.writeTextFileSync(file, input);
    const { code, stdout, stderr } = await launchUnconfined({
      command: shellCommand(command),
      files: { input: file },
      cwd: root,
      env: { PARITY_MAX_TOKENS: String(maxTokens), ...model && { PARITY_MODEL: model } },
      signal,
      outputLimit: MAX_REPLY_BYTES,
    });
    signal.throwIfAborted();
    if (code !== 0) {
      const said = stderr.trim().split("\n").slice(-3).join(" ");
      const hint = `Check generate.command.${said && said.length <= ERROR_CHARACTERS ? ` It said: ${said}` : ""}`;
      throw new ParityError(`The model's command ended with code ${code}`, { hint });
    }
    const outputTokens = estimateTokens(stdout);
    return { text: stdout, inputTokens: estimateTokens(input), outputTokens, isCutOff: outputTokens > maxTokens };
  };
}
