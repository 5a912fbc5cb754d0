import type { Rule } from "../rule.ts";
import { coverageAttribution } from "./coverage_attribution.ts";
import { enforceCoverageLink } from "./enforce_coverage_link.ts";
import { matchedCoverage } from "./matched_coverage.ts";
import { minimumCoverage } from "./minimum_coverage.ts";
import { patchCoverage } from "./patch_coverage.ts";
import { testExists } from "./test_exists.ts";

// Validation stands between the config and `evaluate`, so the types of the parameters can be forgotten here.
export const BUILT_IN_RULES = [
  testExists,
  minimumCoverage,
  enforceCoverageLink,
  matchedCoverage,
  coverageAttribution,
  patchCoverage,
] as readonly Rule[];
