import { csharp } from "../languages/csharp.ts";
import { go } from "../languages/go.ts";
import { java } from "../languages/java.ts";
import { javascript } from "../languages/javascript.ts";
import type { Language } from "../languages/language.ts";
import { php } from "../languages/php.ts";
import { python } from "../languages/python.ts";
import { rust } from "../languages/rust.ts";
import { csharpDialect } from "./dialects/csharp.ts";
import { goDialect } from "./dialects/go.ts";
import { javaDialect } from "./dialects/java.ts";
import { phpDialect } from "./dialects/php.ts";
import { pythonDialect } from "./dialects/python.ts";
import { rustDialect } from "./dialects/rust.ts";
import type { Reading } from "./reading.ts";
import { outlineScript } from "./script.ts";
import * as traits from "./traits.ts";
import { outlineTree } from "./tree_walk.ts";

export interface Outliner {
  read(text: string, path: string): Promise<Reading>;
  /** Whether its functions count as one, and its references are left unread. */
  readonly isCoarse: boolean;
  readonly signs: traits.TraitSigns;
}

/** Kept apart from the languages, which `check` loads without needing any of this. */
export const OUTLINERS: ReadonlyMap<Language | undefined, Outliner> = new Map<Language, Outliner>([
  [javascript, { read: outlineScript, isCoarse: false, signs: traits.SCRIPT_SIGNS }],
  [python, { read: (text) => outlineTree(pythonDialect, text), isCoarse: false, signs: traits.PYTHON_SIGNS }],
  [php, { read: (text) => outlineTree(phpDialect, text), isCoarse: false, signs: traits.PHP_SIGNS }],
  [go, { read: (text) => outlineTree(goDialect, text), isCoarse: false, signs: traits.GO_SIGNS }],
  [rust, { read: (text) => outlineTree(rustDialect, text), isCoarse: true, signs: traits.RUST_SIGNS }],
  [java, { read: (text) => outlineTree(javaDialect, text), isCoarse: true, signs: traits.JAVA_SIGNS }],
  [csharp, { read: (text) => outlineTree(csharpDialect, text), isCoarse: true, signs: traits.CSHARP_SIGNS }],
]);
