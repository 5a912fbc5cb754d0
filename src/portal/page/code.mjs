// @ts-check
/** @import { SourceDetail } from "../model.ts" */
/** @import { Run } from "./highlight.mjs" */
/** @import { LineState } from "./parts.mjs" */
import { plural } from "./figures.mjs";
import { painted } from "./highlight.mjs";
import { h, span, useEffect, useMemo, useRef, useState } from "./view.mjs";

const BLOCK_LINES = 100;

/**
 * @typedef {object} Listing
 * @property {readonly string[]} lines
 * @property {readonly Run[][]} runs
 * @property {readonly (LineState | undefined)[]} states By line number, as are the rest.
 * @property {Record<LineState, string>} stateNames
 * @property {Int32Array} testCounts
 * @property {Int32Array | undefined} inFocus The lines of the chosen test.
 * @property {Map<number, SourceDetail["survivors"][number][]>} survivors
 */

/** @param {{ listing: Listing, chosen: number | undefined, onChoose: (line: number) => void }} props */
export function Code({ listing, chosen, onChoose }) {
  const blocks = Array.from({ length: Math.ceil(listing.lines.length / BLOCK_LINES) }, (_, index) => {
    const first = index * BLOCK_LINES + 1;
    const isHere = chosen !== undefined && chosen >= first && chosen < first + BLOCK_LINES;
    return h(Block, { listing, first, chosen: isHere ? chosen : undefined });
  });
  /** @param {Event} event */
  const onClick = ({ target }) => {
    const line = target instanceof Element && target.closest(".line")?.id;
    if (line && getSelection()?.isCollapsed) onChoose(Number(line.slice(1)));
  };
  return h(
    "div",
    {
      class: "code",
      tabIndex: 0,
      role: "listbox",
      "aria-label": "Lines of the source",
      "aria-activedescendant": chosen === undefined ? undefined : `L${chosen}`,
      onClick,
    },
    h("div", { class: "lines" }, blocks),
  );
}

/**
 * Far from the window, a block is one plain text of the same height: cheap, and the browser's search still finds it.
 * @param {{ listing: Listing, first: number, chosen: number | undefined }} props
 */
function Block({ listing, first, chosen }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [wasNear, setWasNear] = useState(first === 1);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setWasNear(true),
      { rootMargin: "100% 0px", threshold: 0 },
    );
    observer.observe(/** @type {Element} */ (element.current));
    return () => observer.disconnect();
  }, []);
  const content = useMemo(() => {
    const lines = listing.lines.slice(first - 1, first - 1 + BLOCK_LINES);
    if (!wasNear && chosen === undefined) return h("pre", null, `${lines.join("\n")}\n`);
    return lines.map((_, index) => row(listing, first + index, first + index === chosen));
  }, [listing, chosen, wasNear]);
  return h("div", { ref: element }, content);
}

/** @param {Listing} listing @param {number} line @param {boolean} isChosen */
function row({ runs, states, stateNames, testCounts, inFocus, survivors }, line, isChosen) {
  const state = states[line];
  const count = testCounts[line] ?? 0;
  const title = state && `${stateNames[state]}${count > 0 ? `, ${plural(count, "test")}` : ""}`;
  const mutants = survivors.get(line);
  const className = `line ${state ?? ""} ${inFocus && !inFocus[line] ? "faded" : ""}`;
  return h(
    "div",
    { id: `L${line}`, class: className, role: "option", "aria-selected": isChosen },
    h(
      "span",
      { class: "gutter", title },
      span("number", line),
      h("span", { class: `mark ${state ?? "none"}`, role: state && "img", "aria-label": title }),
      span("count", count || ""),
    ),
    h("code", null, painted(runs[line - 1] ?? [])),
    mutants &&
      span("mutant", mutants.length > 1 ? plural(mutants.length, "survivor") : `survived: ${mutants[0]?.after}`),
  );
}
