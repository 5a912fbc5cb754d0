import { TASK_ID } from "../generate/workspace.ts";
import { ToolError } from "./errors.ts";
import type { Progress } from "./progress.ts";
import { type Server, z, type Zod } from "./sdk.ts";
import type { Session } from "./session.ts";

/** Keys whose value is `undefined` are left out. */
export type Answer = Readonly<Record<string, unknown>>;

/** What a tool is given beside its arguments. */
export interface Call {
  readonly session: Session;
  /** Aborted when the client cancels the call, or leaves. */
  readonly signal: AbortSignal;
  readonly progress: Progress;
  /** Adds to the `warnings` of the answer. */
  readonly onWarning: (message: string) => void;
}

export interface Tool {
  /** As `tools/list` shows it. */
  readonly listing: Server.Tool;
  run(input: Readonly<Record<string, unknown>>, call: Call): Answer | Promise<Answer>;
}

interface Definition<Shape extends Zod.ZodRawShape> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Shape;
  readonly annotations: Server.ToolAnnotations;
  run(input: Zod.output<Zod.ZodObject<Shape>>, call: Call): Answer | Promise<Answer>;
}

export const READS: Server.ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** Changes no file of the user's, but runs their tests, which a client should not take for a mere look. */
export const RUNS_TESTS: Server.ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

export const ID = z.string().regex(TASK_ID);
export const PATH = z.string().min(1).max(4096).refine((path) => !path.includes("\0"), "A path cannot hold NUL");
export const PATHS = z.array(PATH).min(1).max(1000);
export const PROJECT_ID = z.string().max(100).optional()
  .describe('An id from project_list. Default: ".", the project that the server was started in.');

export function defineTool<Shape extends Zod.ZodRawShape>({ input, run, ...listing }: Definition<Shape>): Tool {
  const schema = z.strictObject(input);
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: "input" });
  return {
    listing: { ...listing, inputSchema: inputSchema as Server.Tool["inputSchema"] },
    run(given, call): Answer | Promise<Answer> {
      // Models often spell an argument that they do not give as null.
      const parsed = schema.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
      if (parsed.success) return run(parsed.data, call);
      const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) =>
        path.length > 0 ? `${path.join(".")}: ${message}` : message
      );
      const names = Object.keys(input).join(", ");
      throw new ToolError("invalid_arguments", problems.join("; "), `Call again. The arguments are: ${names}.`);
    },
  };
}
