import { ParityError } from "../../system/errors.ts";
import type { Model, ModelContext, Provider } from "./model.ts";

/** By the value of `generate.provider`. Each loads only when it is used. */
export const PROVIDERS: Readonly<Record<string, () => Promise<Provider>>> = {
  anthropic: async () => (await import("./anthropic.ts")).anthropicProvider,
  openai: async () => (await import("./openai.ts")).openaiProvider,
  command: async () => (await import("./command.ts")).commandProvider,
};

/** Opens the model that the config names. */
export async function openModel(context: ModelContext): Promise<Model> {
  const { provider } = context.settings;
  if (provider !== undefined && Object.hasOwn(PROVIDERS, provider)) return (await PROVIDERS[provider]!())(context);
  const problem = provider === undefined ? "is not set" : `cannot be "${provider}"`;
  throw new ParityError(`Cannot choose a model: generate.provider ${problem}`, {
    hint: `Set it in parity.yaml to one of: ${Object.keys(PROVIDERS).join(", ")}.`,
  });
}
