import type * as Sdk from "npm:@anthropic-ai/sdk@1.10.0";
import { endpointOf } from "./endpoint.ts";
import type { Model, ModelContext } from "./model.ts";
import { clientOptions, importOnDemand, type Received, remoteModel } from "./remote.ts";

const SDK_ON_DEMAND = "npm:@anthropic-ai/sdk@1.10.0";
const SERVICE = {
  url: "https://api.anthropic.com",
  urlVariable: "ANTHROPIC_BASE_URL",
  keyVariable: "ANTHROPIC_API_KEY",
};
const ENDINGS: Partial<Record<Sdk.Anthropic.StopReason, Received["ending"]>> = {
  max_tokens: "cut-off",
  model_context_window_exceeded: "cut-off",
  refusal: "refusal",
};
const INPUT_COUNTS = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"] as const;

/** The Messages API. It streams, because the SDK refuses a request that may be long in any other way. */
export async function anthropicProvider({ settings }: ModelContext): Promise<Model> {
  const endpoint = endpointOf(settings, SERVICE);
  const { Anthropic } = await importOnDemand<typeof Sdk>(SDK_ON_DEMAND);
  const client = new Anthropic({ ...clientOptions(endpoint, settings.timeLimitSeconds), openTelemetry: false });

  return remoteModel(endpoint, async ({ system, prompt, maxTokens, signal }, received) => {
    const events = await client.messages.create({
      model: endpoint.model,
      system,
      messages: [{ role: "user", content: prompt }],
      max_tokens: maxTokens,
      stream: true,
    }, { signal });
    const counts = new Map<string, number>();
    // Counts are running totals, and an event may leave out those that it does not raise.
    const countInput = (usage: Sdk.Anthropic.MessageDeltaUsage | undefined): void => {
      for (const name of INPUT_COUNTS) if (usage?.[name]) counts.set(name, usage[name]);
      received.inputTokens = counts.values().reduce((sum, count) => sum + count, 0);
    };
    for await (const event of events) {
      if (event.type === "message_start") countInput(event.message.usage);
      else if (event.type === "content_block_delta" && event.delta.type === "text_delta") {
        received.text += event.delta.text;
      } else if (event.type === "message_delta") {
        countInput(event.usage);
        received.outputTokens = event.usage?.output_tokens;
        if (event.delta.stop_reason) received.ending = ENDINGS[event.delta.stop_reason] ?? "complete";
      }
    }
  });
}
