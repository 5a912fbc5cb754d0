/** No longer text is parsed. */
export const MAX_CHARACTERS = 2_000_000;

/** Shallow enough for readers to recurse, and to look at every ancestor of every node. */
export const MAX_DEPTH = 1_000;
