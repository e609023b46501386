/** The entries that were found, as a table for each kind and game. All their rows are one stop for Tab. */

import { h, refill } from "../dom.js";
import { addressOf } from "./address.js";
import { columnOf } from "./entries.js";
import { listTitle, t } from "./parts.js";

/** @import { Catalogue, CellView, Column } from "../engine/types.js" */
/** @import { Query } from "./address.js" */
/** @import { Entry, Found } from "./entries.js" */

/**
 * @typedef {object} Doors
 * @property {import("./filters.js").Change} change
 * @property {(id: string, how: "click" | "enter" | "arrow") => void} open
 * @property {(ids: string[], isTicked: boolean) => void} tick
 */

const PAGE_ROWS = 10;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROWS, PageUp: -PAGE_ROWS, End: Infinity, Home: -Infinity };

/** @param {CellView} [cell] */
const figure = (cell) => (cell?.changed ? h("span", { "data-changed": "", title: cell.changed }, cell.text) : cell?.text);

export class List {
  element = h("div", { class: "library-list", onkeydown: (event) => this.#press(event) });
  /** @type {Map<string, { row: HTMLElement, box: HTMLInputElement, link: HTMLAnchorElement }>} */
  #rows = new Map();
  /** @type {{ table: HTMLTableElement, all: HTMLInputElement, ids: string[], spare: number[] }[]} */
  #tables = [];
  #doors;

  /** @param {Doors} doors */
  constructor(doors) {
    this.#doors = doors;
  }

  get ids() {
    return [...this.#rows.keys()];
  }

  /** @type {(catalogue: Catalogue, found: Found[], query: Query, anchors: Record<string, string>) => void} */
  draw(catalogue, found, query, anchors) {
    [this.#rows, this.#tables] = [new Map(), []];
    const tables = found.map((one) => {
      const title = listTitle(catalogue, one.list);
      return [h("h2", { id: anchors[`${one.list.ruleset}.${one.list.kind}`] }, title), this.#table(one, query, title)];
    });
    refill(this.element, tables, !found.length && h("p", { class: "notice" }, t("nothing")));
    this.fit();
  }

  /** Leaves out the last columns, as many as there is no room for. */
  fit() {
    for (const { table, spare } of this.#tables) {
      /** @type {(column: number, hidden: boolean) => void} */
      const hide = (column, hidden) => [...table.rows].forEach(({ cells }) => (cells[column].hidden = hidden));
      for (const column of spare) hide(column, false);
      for (const column of spare) if (table.offsetWidth > this.element.clientWidth) hide(column, true);
    }
  }

  /** @param {string} open the entry whose stat block is shown */
  markOpen(open) {
    for (const [id, { row, link }] of this.#rows) {
      row.classList.toggle("open", id === open);
      link.ariaCurrent = id === open ? "true" : null;
    }
    if (this.#rows.has(open) || !this.element.querySelector('[tabindex="0"]')) this.#stopAt(open);
  }

  /** @param {Set<string>} ticked */
  markTicked(ticked) {
    for (const [id, { box }] of this.#rows) box.checked = ticked.has(id);
    for (const { all, ids } of this.#tables) {
      all.checked = ids.every((id) => ticked.has(id));
      all.indeterminate = !all.checked && ids.some((id) => ticked.has(id));
    }
  }

  /** @param {string} id */
  reveal(id) {
    this.#rows.get(id)?.row.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [id] without it, the row that Tab stops at */
  focus(id = "") {
    const link = this.#rows.get(id)?.link ?? this.element.querySelector('a[tabindex="0"]');
    link?.focus({ preventScroll: true });
    this.reveal(id);
  }

  /** @type {(found: Found, query: Query, title: string) => HTMLElement} */
  #table({ list, entries }, query, title) {
    const asked = [query.sort, ...query.figures.map(([key]) => key)];
    const columns = [...new Set([...list.listed, ...asked])].flatMap((key) => columnOf([list], key) ?? []);
    const ids = entries.map(({ id }) => id);
    const all = h("input", {
      type: "checkbox",
      "aria-label": t("tick.all", { name: title }),
      onchange: () => this.#doors.tick(ids, all.checked),
    });
    /** @type {Column} */
    const name = { key: "", label: t("name"), title: t("name"), type: "choice" };
    const heads = [name, ...columns].map((column) => this.#head(column, query, `${list.ruleset}.${list.kind}`));
    const table = h(
      "table",
      { class: "library-table", "aria-label": title },
      h("thead", {}, h("tr", {}, h("td", {}, h("label", {}, all)), heads)),
      h("tbody", {}, entries.map((entry) => this.#row(entry, columns, query))),
    );
    // The columns that are sorted or filtered by are the last to go. Two come before the figures.
    const rank = (/** @type {Column} */ { key }) => (key === query.sort ? 2 : Number(asked.includes(key)));
    const spare = columns.toReversed().sort((a, b) => rank(a) - rank(b));
    this.#tables.push({ table, all, ids, spare: spare.map((column) => columns.indexOf(column) + 2) });
    return table;
  }

  /** @type {(column: Column, query: Query, list: string) => HTMLElement} */
  #head({ key, label, title, type }, { sort, descending }, list) {
    const onclick = () => this.#doors.change({ sort: key, descending: key === sort ? !descending : type === "number" });
    // The keyboard sorts with the field above, and is spared a stop for each column.
    const button = h("button", { type: "button", tabindex: -1, title, "data-key": `${list}.${key}`, onclick }, label);
    const order = key === sort && (descending ? "descending" : "ascending");
    return h("th", { scope: "col", "aria-sort": order || undefined }, button);
  }

  /** @type {(entry: Entry, columns: Column[], query: Query) => HTMLElement} */
  #row({ id, name, cells, own }, columns, query) {
    const box = h("input", {
      type: "checkbox",
      "aria-label": t("tick", { name }),
      onchange: () => this.#doors.tick([id], box.checked),
    });
    const link = h("a", { href: addressOf({ ...query, open: id }), "data-key": id }, name);
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      if (/** @type {Element} */ (event.target).closest("label")) return;
      event.preventDefault();
      link.focus({ preventScroll: true });
      this.#doors.open(id, event.detail ? "click" : "enter");
    };
    const row = h(
      "tr",
      { "data-entry": id, onclick },
      h("td", {}, h("label", {}, box)),
      h("th", { scope: "row" }, link, own && [" ", h("span", { class: "badge" }, t("own"))]),
      columns.map(({ key, type }) => h("td", { class: type, "data-column": key }, figure(cells[key]))),
    );
    this.#rows.set(id, { row, box, link });
    return row;
  }

  /** @param {string} wanted the row that Tab stops at; the first, if it is not there */
  #stopAt(wanted) {
    const stop = this.#rows.has(wanted) ? wanted : this.ids[0];
    for (const [id, { box, link }] of this.#rows) box.tabIndex = link.tabIndex = id === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const id = target.closest("tr")?.dataset.entry;
    if (!id || event.metaKey || event.ctrlKey || event.altKey) return;
    const [ids, step] = [this.ids, STEPS[event.key]];
    if (step) {
      const next = ids[Math.min(Math.max(ids.indexOf(id) + step, 0), ids.length - 1)];
      this.#stopAt(next);
      this.focus(next);
      this.#doors.open(next, "arrow");
    } else if (event.key === " " && target.localName === "a") this.#rows.get(id)?.box.click();
    else return;
    event.preventDefault();
  }
}
