import { rulesSchema } from "../check/rules_schema.ts";
import { configSchema } from "../config/json_schema.ts";
import { PROVIDERS } from "../generate/models/models.ts";
import { formatJson } from "../output/escape.ts";
import { RUNNERS } from "../runners/runners.ts";
import { SUCCESS } from "./exit_codes.ts";
import type { Printer } from "./printer.ts";

export function schemaCommand(_flags: object, printer: Printer): number {
  printer.result(formatJson(configSchema({
    "test.runner": { enum: [...Object.keys(RUNNERS), null] },
    "generate.provider": { enum: [...Object.keys(PROVIDERS), null] },
    "structure.rules": { items: rulesSchema() },
  })));
  return SUCCESS;
}
