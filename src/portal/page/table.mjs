// @ts-check
/** @import { Route } from "./route.mjs" */
/** @import { Children } from "./view.mjs" */
import { number } from "./figures.mjs";
import { linkWith, replaceRoute } from "./route.mjs";
import { box, h, span, useState } from "./view.mjs";

const PAGE_ROWS = 100;
const COLLATOR = new Intl.Collator("en", { numeric: true });

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [hint]
 * @property {string} [class] `figure` aligns right, `wide` takes the spare room, and `extra` goes on a narrow screen.
 * @property {(row: Row) => Children} cell
 * @property {[name: string, key: (row: Row) => number | string]} [sort] The first choice of it puts the least first.
 * @property {boolean} [greatestFirst]
 */

/**
 * @template Row
 * @typedef {object} TableProps
 * @property {Route} route Holds the search, the filter and the order.
 * @property {string} label
 * @property {readonly Row[]} rows In their default order.
 * @property {string} [order] The name of that order, where a column has it.
 * @property {(row: Row) => string} nameOf What the search looks at.
 * @property {readonly (Column<Row> | false)[]} columns
 * @property {Readonly<Record<string, [title: string, keeps: (row: Row) => boolean]>>} [filters]
 */

/** A table to search, filter and sort. @template Row @param {TableProps<Row>} props */
export function table(props) {
  return h(/** @type {(props: TableProps<Row>) => Children} */ (Table), props);
}

/** @template Row @param {TableProps<Row>} props */
function Table({ route, label, rows, order = "", nameOf, columns: offered, filters = {} }) {
  const [limit, setLimit] = useState(PAGE_ROWS);
  const { q = "", show, sort = order } = route.params;
  const columns = offered.filter((column) => column !== false);
  const words = q.toLowerCase().split(/\s+/);
  const found = rows.filter((row) => words.every((word) => nameOf(row).toLowerCase().includes(word)));
  const groups = [
    { name: /** @type {string | undefined} */ (undefined), title: "All", members: found },
    ...Object.entries(filters).map(([name, [title, keeps]]) => ({ name, title, members: found.filter(keeps) })),
  ];
  const chosen = groups.find(({ name }) => name === show) ?? groups[0];
  const kept = sorted(chosen?.members ?? [], columns, sort);

  const search = h("input", {
    type: "search",
    value: q,
    placeholder: `Search ${label.toLowerCase()}`,
    "aria-label": `Search ${label.toLowerCase()}`,
    "aria-keyshortcuts": "/",
    onInput: ({ currentTarget }) => replaceRoute(linkWith(route, { q: currentTarget.value })),
  });
  const chips = groups.filter((group) => group === chosen || !group.name || group.members.length > 0).map((group) =>
    h(
      "a",
      {
        key: group.title,
        class: "chip",
        href: linkWith(route, { show: group.name }),
        "aria-current": group === chosen,
      },
      group.title,
      span("muted", number(group.members.length)),
    )
  );
  const body = kept.slice(0, limit).map((row) =>
    h("tr", { key: nameOf(row) }, columns.map((column) => h("td", { class: column.class }, column.cell(row))))
  );
  const more = `Show more (${number(limit)} of ${number(kept.length)})`;
  return h(
    "section",
    { class: "card", "aria-label": label },
    box("toolbar", h("h2", null, label), box("chips", chips), search),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, columns.map((column) => header(column, route, sort)))),
      h("tbody", null, body),
    ),
    kept.length === 0 && h("p", { class: "foot muted", role: "status" }, "Nothing matches."),
    kept.length > limit && box("foot", h("button", { onClick: () => setLimit(limit * 4) }, more)),
  );
}

/** @template Row @param {readonly Row[]} rows @param {Column<Row>[]} columns @param {string} order `name` or `-name` */
function sorted(rows, columns, order) {
  const key = columns.find(({ sort }) => sort?.[0] === order.replace(/^-/, ""))?.sort?.[1];
  if (!key) return rows;
  const direction = order.startsWith("-") ? -1 : 1;
  return rows.toSorted((left, right) => {
    const [a, b] = [key(left), key(right)];
    return direction * (typeof a === "string" ? COLLATOR.compare(a, String(b)) : a - Number(b));
  });
}

/** @template Row @param {Column<Row>} column @param {Route} route @param {string} now The order. */
function header({ title, hint, sort, greatestFirst, class: className }, route, now) {
  if (!sort) return h("th", { class: className, title: hint }, title);
  const [up, down] = [sort[0], `-${sort[0]}`];
  const next = now === up || (now !== down && greatestFirst) ? down : up;
  return h(
    "th",
    { class: className, title: hint, "aria-sort": now === up ? "ascending" : now === down ? "descending" : undefined },
    h("a", { href: linkWith(route, { sort: next }) }, title),
  );
}
