// @ts-check
/** @import { Catalog, Chunks, Problem } from "../model.ts" */
import { useEffect, useState } from "./view.mjs";

/**
 * @typedef {object} Project
 * @property {string} id
 * @property {Catalog} catalog
 * @property {Partial<Chunks>} loaded
 * @property {(name: keyof Chunks) => Promise<unknown>} load Adds a chunk to those that are loaded.
 */

/** @param {string} id @param {(name: string) => Promise<Response>} open Gives the JSON of a chunk. @returns {Promise<Project>} */
export async function openProject(id, open) {
  /** @type {Partial<Chunks>} */
  const loaded = {};
  /** @param {keyof Chunks} name */
  const load = async (name) => loaded[name] ??= await (await open(name)).json();
  return { id, catalog: /** @type {Catalog} */ (await load("catalog")), loaded, load };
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
 * @returns {{ chunk: Partial<Chunks>[Name], problem: Problem | undefined }} Neither, while it loads.
 */
export function useChunk(project, name) {
  const [{ problem }, settle] = useState(/** @type {{ problem?: Problem }} */ ({}));
  useEffect(() => {
    project.load(name).then(() => settle({}), (error) => settle({ problem: problemOf(error) }));
  }, [project, name]);
  return { chunk: project.loaded[name], problem };
}

/** @param {unknown} error @returns {Problem} */
export function problemOf(error) {
  return { message: "The data for this view did not load", hint: error instanceof Error ? error.message : undefined };
}
