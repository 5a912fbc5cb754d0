import { dirname, resolve } from "node:path";
import type { SandboxSettings } from "../../config/config.ts";
import { ParityError } from "../../system/errors.ts";
import { isFile, readText } from "../../system/files.ts";
import { contentHash } from "../../system/hashes.ts";
import { findProgram } from "../../system/programs.ts";
import { timeLimit } from "../../system/time_limit.ts";
import { type Exit, launchUnconfined, outputOf } from "../launch.ts";

const ANSWER_SECONDS = 15;
const BUILD_SECONDS = 1800;

export type EngineName = "docker" | "podman";

/** What an engine says of itself. */
export interface EngineFacts {
  readonly isPodman: boolean;
  readonly isRootless: boolean;
  readonly cpus: number;
  /** The keys of `test.sandbox` that it can enforce. It would drop the others with only a warning. */
  readonly limits: Readonly<Record<"memory_mb" | "processes" | "cpus", boolean>>;
}

/** What is read of `info`. Podman's part is `host`. */
interface Info {
  readonly NCPU?: number;
  readonly MemoryLimit?: boolean;
  readonly PidsLimit?: boolean;
  readonly CpuCfsQuota?: boolean;
  readonly SecurityOptions?: readonly string[] | null;
  readonly ServerErrors?: readonly string[];
  readonly host?: {
    readonly cpus: number;
    readonly cgroupControllers: readonly string[] | null;
    readonly security: { readonly rootless: boolean };
  };
}

/** The command line of Docker or Podman. No call waits for ever. */
export class Engine {
  readonly name: EngineName;
  readonly program: string;
  readonly #signal: AbortSignal;
  readonly #answerSeconds: number;

  constructor(name: EngineName, signal: AbortSignal, answerSeconds: number = ANSWER_SECONDS) {
    const program = findProgram(name);
    if (!program) {
      throw new ParityError(`Cannot sandbox the tests: "${name}" is not on PATH`, {
        hint: "Install it, or choose another test.sandbox.backend.",
      });
    }
    this.name = name;
    this.program = program;
    this.#signal = signal;
    this.#answerSeconds = answerSeconds;
  }

  /** Fails if the engine is not running. */
  async facts(): Promise<EngineFacts> {
    const exit = await this.#call(["info", "--format", "{{json .}}"]);
    const info: Info = exit.code === 0 && /^\{[^]*\}\s*$/.test(exit.stdout) ? JSON.parse(exit.stdout) : {};
    const facts = factsOf(info);
    // Some versions of Docker exit with 0, and give empty facts.
    if (facts.cpus > 0) return facts;
    const cause = exit.stderr.trim() || (info.ServerErrors ?? []).join("\n");
    throw new ParityError(`Cannot sandbox the tests: ${this.name} is not running`, {
      hint: `${cause}\nStart it, and check that "${this.name} info" works.`.trim(),
    });
  }

  /** The image to run in, which is pulled or built unless the engine has it. */
  async image({ image, dockerfile }: SandboxSettings, root: string): Promise<string> {
    if (image !== undefined) {
      if (!await this.#has(image)) await this.#make(["pull", image], `Cannot pull ${image} of test.sandbox.image`);
      return image;
    }
    const file = resolve(root, dockerfile!);
    if (!isFile(file)) throw new ParityError(`Cannot find ${file} of test.sandbox.dockerfile`);
    // Only the engine's own cache knows whether a copied file has changed.
    const readsFiles = /^\s*(COPY|ADD)\s|--mount/im.test(readText(file));
    const tag = `localhost/parity-sandbox:${contentHash(file)!.slice(0, 16)}`;
    if (!readsFiles && await this.#has(tag)) return tag;
    const command = ["build", "--quiet", "--tag", tag, "--file", file, dirname(file)];
    const { stdout } = await this.#make(command, `Cannot build ${file} of test.sandbox.dockerfile`);
    // By its id, as another project with the same Dockerfile may move the tag.
    return readsFiles ? stdout.trim().split("\n").at(-1)! : tag;
  }

  async #has(image: string): Promise<boolean> {
    return (await this.#call(["image", "inspect", "--format", "{{.Id}}", image])).code === 0;
  }

  async #make(args: readonly string[], failure: string): Promise<Exit> {
    const exit = await this.#call(args, BUILD_SECONDS);
    if (exit.code !== 0) throw new ParityError(failure, { hint: outputOf(exit) });
    return exit;
  }

  async #call(args: readonly string[], seconds: number = this.#answerSeconds): Promise<Exit> {
    using limit = timeLimit(seconds, this.#signal);
    const { signal } = limit;
    const exit = await launchUnconfined({ command: [this.program, ...args], cwd: "/", signal });
    this.#signal.throwIfAborted();
    if (!signal.aborted) return exit;
    throw new ParityError(`Cannot sandbox the tests: "${this.name} ${args[0]}" gave no answer in ${seconds} seconds`, {
      hint: `Restart ${this.name}.`,
    });
  }
}

/** Goes by the answer, not by the engine's name, since `docker` may be a script that starts Podman. */
function factsOf({ host, NCPU = 0, MemoryLimit, PidsLimit, CpuCfsQuota, SecurityOptions }: Info): EngineFacts {
  if (!host) {
    const limits = { memory_mb: MemoryLimit === true, processes: PidsLimit === true, cpus: CpuCfsQuota === true };
    return { isPodman: false, isRootless: SecurityOptions?.includes("name=rootless") ?? false, cpus: NCPU, limits };
  }
  const has = (controller: string): boolean => host.cgroupControllers?.includes(controller) ?? false;
  const limits = { memory_mb: has("memory"), processes: has("pids"), cpus: has("cpu") };
  return { isPodman: true, isRootless: host.security.rootless, cpus: host.cpus, limits };
}
