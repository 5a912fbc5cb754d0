/** A run's outcomes by test. */
export function outcomes({ results }) {
  return Object.fromEntries(results.map(({ test, outcome }) => [test, outcome]));
}

export function resultOf({ results }, test) {
  return results.find((result) => result.test === test);
}

/** What a runner's parts need of their context, for a project with the given `test.args`. */
export function contextOf(project, { args = [], sources = [] } = {}) {
  const [scratch, cache] = [project.path(".parity/scratch"), project.path(".parity/cache")];
  Deno.mkdirSync(scratch, { recursive: true });
  const { root } = project;
  return { root, cwd: root, scratch, cache, sources, settings: { args }, signal: new AbortController().signal };
}
