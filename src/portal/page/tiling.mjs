// @ts-check
// The geometry of a treemap: squarified rows, as Bruls, Huizing and van Wijk describe them, folder within folder.
/** @import { SourceSummary } from "../model.ts" */

/** @typedef {{ left: number, top: number, width: number, height: number }} Rect */
/** @typedef {{ path: string, name: string, sources: SourceSummary[], weight: number, isFolder: boolean }} Branch */
/** @typedef {Branch & { rect: Rect, isHeading: boolean }} Tile */

const HEADING = 18;
/** In square pixels. A folder with less than this for each source is one tile, which leads into it. */
const LEAST_AREA = 150;

/** The sources with something to execute, sized by their lines. @param {readonly SourceSummary[]} sources @param {Rect} rect */
export function tilesOf(sources, rect) {
  const sized = sources.filter(({ executable }) => executable > 0);
  return sized.length === 0 ? [] : tilesWithin(sized, sharedFolder(sized), rect);
}

/** @param {readonly SourceSummary[]} sources @param {string} folder @param {Rect} rect @returns {Tile[]} */
function tilesWithin(sources, folder, rect) {
  const branches = branchesOf(sources, folder);
  return squarify(branches.map(({ weight }) => weight), rect).flatMap((rect, index) => {
    const branch = /** @type {Branch} */ (branches[index]);
    const { left, top, width, height } = rect;
    if (!branch.isFolder || width * height < branch.sources.length * LEAST_AREA) {
      return [{ ...branch, rect, isHeading: false }];
    }
    if (width < 4 * HEADING || height < 3 * HEADING) return tilesWithin(branch.sources, branch.path, rect);
    const inner = { left: left + 1, top: top + HEADING, width: width - 2, height: height - HEADING - 1 };
    const heading = { ...branch, rect: { ...rect, height: HEADING }, isHeading: true };
    return [heading, ...tilesWithin(branch.sources, branch.path, inner)];
  });
}

/** What lies directly in a folder, largest first. @param {readonly SourceSummary[]} all @param {string} folder */
function branchesOf(all, folder) {
  const groups = Map.groupBy(all, ({ path }) => path.slice(folder.length).split("/", 1)[0]);
  return [...groups.values()].map((sources) => {
    const isFolder = sources.length > 1;
    const path = isFolder ? sharedFolder(sources) : sources[0]?.path ?? "";
    const weight = sources.reduce((sum, { executable }) => sum + executable, 0);
    return { path, name: path.slice(folder.length), sources, weight, isFolder };
  }).sort((left, right) => right.weight - left.weight);
}

/** The deepest folder that holds them all, with its final slash. @param {readonly SourceSummary[]} sources */
function sharedFolder(sources) {
  let folder = sources[0]?.path.replace(/[^/]*$/, "") ?? "";
  for (const { path } of sources) while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

/** Cuts a rectangle into near squares. @param {readonly number[]} weights Largest first. @param {Rect} whole */
export function squarify(weights, whole) {
  const scale = whole.width * whole.height / weights.reduce((sum, weight) => sum + weight, 0);
  /** @param {number} index */
  const areaOf = (index) => (weights[index] ?? 0) * scale;
  /** @type {Rect[]} */
  const rects = [];
  let { left, top, width, height } = whole;
  while (rects.length < weights.length) {
    const first = rects.length;
    const side = Math.min(width, height);
    /** The least square shape in a row that ends at `last`. @param {number} last @param {number} area */
    const worst = (last, area) => Math.max(side ** 2 * areaOf(first) / area ** 2, area ** 2 / side ** 2 / areaOf(last));
    let [last, area] = [first, areaOf(first)];
    while (last + 1 < weights.length && worst(last + 1, area + areaOf(last + 1)) <= worst(last, area)) {
      area += areaOf(++last);
    }
    const depth = area / side;
    const isColumn = width >= height;
    for (let index = first, offset = 0; index <= last; index++) {
      const length = areaOf(index) / depth;
      rects.push(
        isColumn
          ? { left, top: top + offset, width: depth, height: length }
          : { left: left + offset, top, width: length, height: depth },
      );
      offset += length;
    }
    if (isColumn) [left, width] = [left + depth, width - depth];
    else [top, height] = [top + depth, height - depth];
  }
  return rects;
}
