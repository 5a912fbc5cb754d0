import type { CaseDeclaration } from "./api_types.ts";

/** The tags of a case's groups, outermost first, and then its own. */
export function effectiveTags({ inheritedGroupTags, tags }: CaseDeclaration): string[] {
  return [...new Set([...inheritedGroupTags, ...tags])];
}

/** Whether a case, or a group around it, has the `skip` tag. */
export function isSkipped(test: CaseDeclaration): boolean {
  return hasAny(test, ["skip"]);
}

export function hasAny({ inheritedGroupTags, tags }: CaseDeclaration, wanted: readonly string[]): boolean {
  return wanted.some((tag) => tags.includes(tag) || inheritedGroupTags.includes(tag));
}
