import type { Ecosystem } from "../ecosystem.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

/** What `init` recognises. */
export const ECOSYSTEMS: readonly Ecosystem[] = [php, python, javascript, go, rust, java];
