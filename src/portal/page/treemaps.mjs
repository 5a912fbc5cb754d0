// @ts-check
/** @import { SourceSummary } from "../model.ts" */
/** @import { Tile } from "./tiling.mjs" */
import { percent, plural, share, totalOf } from "./figures.mjs";
import { linkTo } from "./route.mjs";
import { tilesOf } from "./tiling.mjs";
import { box, h, span, useLayoutEffect, useMemo, useRef, useState, visible } from "./view.mjs";

/** Where each colour begins. */
const BANDS = [0, 40, 60, 80, 90];
/** @type {Readonly<Record<string, number>>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @typedef {Tile & { overall: number, own: number | undefined, label: string }} RatedTile */

/**
 * The same map twice, so that the eye finds where overall coverage flatters.
 * @param {{ sources: readonly SourceSummary[], hasAttribution: boolean }} props
 */
export function Treemaps({ sources, hasAttribution }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [pointed, setPointed] = useState(/** @type {number | undefined} */ (undefined));
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (frame.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const tiles = useMemo(
    () => width ? tilesOf(sources, { left: 0, top: 0, width, height }).map((tile) => rated(tile, hasAttribution)) : [],
    [sources, width, height],
  );
  const drawn = useMemo(() => ({ overall: draw(tiles, "overall"), own: draw(tiles, "own") }), [tiles]);
  const tile = tiles[pointed ?? -1];

  /** @param {Event} event */
  const point = ({ target }) => {
    const index = target instanceof Element ? target.closest("a")?.dataset.tile : undefined;
    setPointed(index === undefined ? undefined : Number(index));
  };
  const leave = () => setPointed(undefined);
  /** @param {"overall" | "own"} kind @param {string} title @param {string} note */
  const figure = (kind, title, note) =>
    h(
      "figure",
      null,
      h("figcaption", null, h("h2", null, title), span("muted", note)),
      h(
        "div",
        {
          class: "map",
          role: "group",
          "aria-label": `${title}. Arrow keys move between sources.`,
          ref: kind === "overall" ? frame : null,
          onPointerOver: point,
          onFocusIn: point,
          onPointerLeave: leave,
          onFocusOut: leave,
          onKeyDown: moveFocus,
        },
        drawn[kind],
        tile && h("div", { class: "pointer", style: pixels(tile) }),
      ),
    );
  const scale = BANDS.map((from, band) => h("li", null, span(`swatch band-${band}`), from ? `${from}%+` : "Under 40%"));
  return h(
    "section",
    { class: "card maps" },
    box(
      "pair",
      figure("overall", "Overall coverage", "by any test"),
      hasAttribution && figure("own", "Matched coverage", "by the source’s own test"),
    ),
    box(
      "legend",
      span("readout", tile?.label ?? span("muted", "Each tile is a source or a folder, sized by its lines.")),
      h("ul", { class: "keys" }, scale, hasAttribution && h("li", null, span("swatch unowned"), "No owner")),
    ),
  );
}

/** @param {Tile} tile @param {boolean} hasAttribution @returns {RatedTile} */
function rated(tile, hasAttribution) {
  const { executable, covered, matched } = totalOf(tile.sources);
  const only = tile.isFolder ? undefined : tile.sources[0];
  const overall = only?.percent ?? share(covered, executable);
  const isOwned = tile.sources.some(({ hasOwner }) => hasOwner);
  const own = isOwned ? only?.matchedPercent ?? share(matched, executable) : undefined;
  const ofOwner = !hasAttribution ? "" : own === undefined ? ", no owner" : `, ${percent(own)} matched`;
  const label = visible(`${tile.path}: ${percent(overall)} overall${ofOwner}, ${plural(executable, "line")}`);
  return { ...tile, overall, own, label };
}

/** @param {readonly RatedTile[]} tiles @param {"overall" | "own"} kind */
function draw(tiles, kind) {
  return box(
    "tiles",
    tiles.map((tile, index) => {
      const { path, name, isFolder, isHeading, rect: { width, height }, [kind]: value } = tile;
      const band = value === undefined ? "unowned" : `band-${BANDS.findLastIndex((from) => value >= from)}`;
      const hasRoom = !isHeading && width > 34 && height > 20;
      const hasName = isHeading || (hasRoom && width > 56 && height > 38);
      return h(
        "a",
        {
          class: isHeading ? "heading" : `tile ${band}`,
          href: isFolder ? linkTo("sources", { in: path }) : linkTo("source", { path }),
          style: pixels(tile),
          tabIndex: index === 0 ? 0 : -1,
          "aria-label": tile.label,
          "data-tile": index,
        },
        hasName && h("span", null, name),
        !isHeading && (value === undefined ? hasName && h("small", null, "no owner") : reading(value, hasRoom)),
      );
    }),
  );
}

/** What says a tile's coverage without colour: a figure, or else a bar. @param {number} value @param {boolean} hasRoom */
function reading(value, hasRoom) {
  return hasRoom ? h("b", null, `${Math.floor(value)}%`) : h("i", { style: { backgroundSize: `${value}%` } });
}

/** @param {Tile} tile */
function pixels({ rect: { left, top, width, height } }) {
  const [x, y] = [Math.round(left), Math.round(top)];
  const [right, bottom] = [Math.round(left + width), Math.round(top + height)];
  return { left: `${x}px`, top: `${y}px`, width: `${right - x}px`, height: `${bottom - y}px` };
}

/** A map is one stop for the Tab key. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const next = step > 0 ? event.target.nextElementSibling : event.target.previousElementSibling;
  if (next instanceof HTMLElement) next.focus();
}
