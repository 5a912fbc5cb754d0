import type * as Sdk from "npm:openai@7.60.0";
import { messageOf } from "../../system/errors.ts";
import { endpointOf } from "./endpoint.ts";
import { estimateTokens, type Model, type ModelContext, type ModelRequest } from "./model.ts";
import { clientOptions, importOnDemand, type Received, remoteModel, type SdkError } from "./remote.ts";

const SDK_ON_DEMAND = "npm:openai@7.60.0";
const SERVICE = { url: "https://api.openai.com/v1", urlVariable: "OPENAI_BASE_URL", keyVariable: "OPENAI_API_KEY" };
/** Servers that do not split off a model's reasoning leave it in the reply, with its drafts of code. */
const REASONING = /^\s*<think>[^]*?(<\/think>\s*|$)/;

type Limit = "max_tokens" | "max_completion_tokens";

/** Chat Completions without streaming, which is what every compatible server has. */
export async function openaiProvider({ settings }: ModelContext): Promise<Model> {
  const endpoint = endpointOf(settings, SERVICE);
  const { OpenAI } = await importOnDemand<typeof Sdk>(SDK_ON_DEMAND);
  const client = new OpenAI(clientOptions(endpoint, settings.timeLimitSeconds));
  // Reasoning models refuse the old name, and say so. A server that does not know the new one would ignore it.
  let limit: Limit = endpoint.isOfficial ? "max_completion_tokens" : "max_tokens";

  const complete = async (request: ModelRequest, name: Limit): Promise<Sdk.OpenAI.ChatCompletion> => {
    const { system, prompt, maxTokens, signal } = request;
    const messages = [{ role: "system", content: system } as const, { role: "user", content: prompt } as const];
    try {
      return await client.chat.completions.create({ model: endpoint.model, messages, [name]: maxTokens }, { signal });
    } catch (error) {
      const wantsNewName = (error as SdkError).status === 400 &&
        /support.*max_completion_tokens/i.test(messageOf(error));
      if (name !== "max_tokens" || !wantsNewName) throw error;
      return await complete(request, limit = "max_completion_tokens");
    }
  };

  return remoteModel(endpoint, async (request, received) => {
    try {
      read(await complete(request, limit), received);
    } catch (error) {
      // A filter may turn down the prompt itself, which is no reason to end the task.
      if ((error as SdkError).code !== "content_filter") throw error;
      received.ending = "refusal";
    }
  });
}

/** A compatible server may leave out anything, and a gateway may answer 200 with an error or a page. */
function read(completion: (Partial<Sdk.OpenAI.ChatCompletion> & SdkError) | undefined, received: Received): void {
  const { choices, usage, error } = completion ?? {};
  const { message, finish_reason: reason } = choices?.[0] ?? {};
  if (!message || error) throw new Error(typeof error?.message === "string" ? error.message : "it holds no message");
  const text = textOf(message.content);
  received.text = text.replace(REASONING, "");
  received.inputTokens = usage?.prompt_tokens;
  received.outputTokens = usage?.completion_tokens || estimateTokens(text);
  const isRefused = message.refusal || reason === "content_filter";
  received.ending = isRefused ? "refusal" : reason === "length" ? "cut-off" : "complete";
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => part?.type === "text" ? textOf(part.text) : "").join("");
  return typeof content === "string" ? content : "";
}
