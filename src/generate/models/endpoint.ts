import type { GenerateSettings } from "../../config/config.ts";
import { ParityError } from "../../system/errors.ts";

/** What differs between providers, as their own SDKs have it. */
export interface Service {
  readonly url: string;
  readonly urlVariable: string;
  readonly keyVariable: string;
}

/** Where requests go, and with what. */
export interface Endpoint {
  readonly service: Service;
  readonly model: string;
  readonly url: string;
  /** All of the address that messages show, since a path or a query may hold a secret. */
  readonly origin: string;
  readonly isOfficial: boolean;
  /** Whether it may get what the environment holds: loopback, or the server that the user's environment names. */
  readonly isTrusted: boolean;
  /** The variable that holds the key, or would. */
  readonly keyVariable: string;
  /** Never for a server that is not trusted. */
  readonly key: string | undefined;
}

/** A cloned project's config can name any server, so that alone never earns it a key. */
export function endpointOf({ model, baseUrl, apiKeyEnv }: GenerateSettings, service: Service): Endpoint {
  if (!model?.trim()) {
    throw new ParityError("Cannot choose a model: generate.model is not set", {
      hint: "Set it in parity.yaml to a name that your provider lists.",
    });
  }
  const users = addressOf(variable(service.urlVariable) ?? service.url, service.urlVariable);
  const address = baseUrl === undefined ? users : addressOf(baseUrl, "generate.base_url");
  const { href: url, origin, hostname } = address;
  // The path counts too: one gateway serves many accounts.
  const isTrusted = url === users.href || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  const isOfficial = url === addressOf(service.url, "").href;
  const keyVariable = apiKeyEnv ?? service.keyVariable;
  const key = isTrusted ? variable(keyVariable) : undefined;
  const endpoint = { service, model: model.trim(), url, origin, isOfficial, isTrusted, keyVariable, key };

  if (key === undefined && (isOfficial || apiKeyEnv !== undefined)) {
    const problem = isTrusted ? `${keyVariable} is not set` : "only the project's config names it, so it gets no key";
    throw new ParityError(`Cannot use ${origin}: ${problem}`, { hint: keyAdvice(endpoint) });
  }
  // The runtime would quote such a header in its error.
  if (key !== undefined && /[^ -~]/.test(key)) {
    throw new ParityError(`Cannot use ${keyVariable}: it holds a character that no key has`, { hint: "Set it again." });
  }
  return endpoint;
}

/** The next step when a server wants another key than it got. */
export function keyAdvice({ service, isTrusted, keyVariable, key }: Endpoint): string {
  if (isTrusted) {
    return key ? `Check ${keyVariable}, and that it may use this model.` : `Set ${keyVariable} to your key.`;
  }
  return `If you trust that server with ${keyVariable}, set ${service.urlVariable} to the value of generate.base_url.`;
}

function variable(name: string): string | undefined {
  return Deno.env.get(name)?.trim() || undefined;
}

/** The text stays out of the message, since it may hold a password. */
function addressOf(text: string, name: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new ParityError(`Cannot use ${name}: it must be an http or https address, with no user or password`, {
      hint: "A key belongs in a variable, which generate.api_key_env can name.",
    });
  }
  url.pathname = url.pathname.replace(/\/+$/, "");
  url.hash = "";
  return url;
}
