// @ts-check
/** @import { Catalog, Chunks, Problem } from "../model.ts" */
import { useEffect, useState } from "./view.mjs";

/** @typedef {<Name extends keyof Chunks>(name: Name) => Promise<Chunks[Name]>} Load */
/** @typedef {{ readonly id: string, readonly catalog: Catalog, readonly load: Load }} Project */

/** @param {string} id @param {(name: string) => Promise<Response>} open Gives the JSON of a chunk. */
export async function openProject(id, open) {
  const loaded = new Map();
  /** @type {Load} */
  const load = (name) => {
    if (!loaded.has(name)) loaded.set(name, open(name).then((response) => response.json()));
    return loaded.get(name).catch((/** @type {unknown} */ error) => (loaded.delete(name), Promise.reject(error)));
  };
  return { id, catalog: await load("catalog"), load };
}

/** Unpacks a chunk of a static report. @param {string} name */
export function openEmbedded(name) {
  const binary = atob(document.getElementById(name)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return Promise.resolve(new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))));
}

/**
 * @template {keyof Chunks} Name
 * @param {Project} project
 * @param {Name} name
 * @returns {{ chunk?: Chunks[Name], problem?: Problem }} Neither, while it loads.
 */
export function useChunk(project, name) {
  const [state, setState] = useState({ project, name, outcome: {} });
  useEffect(() => {
    let isWanted = true;
    project.load(name).then((chunk) => ({ chunk }), (error) => ({ problem: problemOf(error) }))
      .then((outcome) => isWanted && setState({ project, name, outcome }));
    return () => void (isWanted = false);
  }, [project, name]);
  return state.project === project && state.name === name ? state.outcome : {};
}

/** @param {unknown} error @returns {Problem} */
export function problemOf(error) {
  return { message: "The data for this view did not load", hint: error instanceof Error ? error.message : undefined };
}
