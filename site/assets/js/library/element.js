/** `<riposta-library>`: the library as a list to filter and sort, in place of what the build printed in it. */

import { DOCUMENTS, watch } from "../collection/store.js";
import { embeddedData, fill, h } from "../dom.js";
import { isReturn } from "../place.js";
import { failureNotice } from "../python.js";
import { watchSiteSettings } from "../settings/store.js";
import { addressedQuery, addressOf } from "./address.js";
import { keepPrinted } from "./blocks.js";
import { atHand, byId, fitted, found, isOutdated, ownEntries, withNames, workedOut } from "./entries.js";
import { Filters } from "./filters.js";
import { List } from "./list.js";
import { Pane } from "./pane.js";
import { listTitle, t } from "./parts.js";
import { ticked, TickedBar } from "./ticked.js";

/** @import { Catalogue } from "../engine/types.js" */
/** @import { Query } from "./address.js" */
/** @import { Entry, Own } from "./entries.js" */

class Library extends HTMLElement {
  #visit = new AbortController();
  /** @type {Catalogue & { anchors: Record<string, string> }} */
  #printed = { rulesets: {}, lists: [], anchors: {} };
  /** @type {Catalogue} */
  #catalogue = this.#printed;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Map<string, Own> | undefined} nothing until the collection has been read */
  #own;
  #query = addressedQuery();
  /** The address of the list as it is drawn, without the open entry. */
  #drawn = "";
  /** A run of one gesture, such as typing, is one step of the history. */
  #gesture = "";
  #filters = new Filters((changes, gesture) => this.#change(changes, gesture));
  #list = new List({
    change: (changes) => this.#change(changes),
    open: (id, how) => this.#open(id, how),
    tick: (ids, isTicked) => this.#tick(ids, isTicked),
  });
  #pane = new Pane(() => (history.state?.overList ? history.back() : this.#change({ open: "" })));
  #bar = new TickedBar((ids) => {
    this.#tick(ids, false);
    this.#list.focus();
  });
  #engineNews = h("div", { class: "no-print" });
  #missing = h("p", { class: "notice", hidden: true }, t("missing"));

  connectedCallback() {
    const { signal } = (this.#visit = new AbortController());
    const [game, printed] = [this.getAttribute("ruleset"), this.querySelector(".library-printed")];
    if (game && printed) keepPrinted(game, printed);
    this.#printed = embeddedData(this) ?? this.#printed;
    this.classList.add("ui");
    this.toggleAttribute("data-keeps-address", true);
    const side = h("div", { class: "library-side" }, this.#list.element, h("p", { class: "hint library-keys" }, t("keys")));
    const columns = h("div", { class: "library-columns" }, side, this.#pane.element);
    fill(this, this.#filters.element, this.#engineNews, this.#missing, columns, this.#bar.element, this.#bar.cards);

    const path = location.pathname;
    const follow = () => location.pathname === path && this.#follow();
    for (const type of ["popstate", "hashchange"]) addEventListener(type, follow, { signal });
    this.#pane.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#list.focus(), { signal });
    // The dialog is outside this element. This comes before the site's own handling of links.
    this.closest("article")?.addEventListener("click", (event) => this.#followLink(event), { signal });
    watch(DOCUMENTS, () => this.#readOwn(), signal);
    for (const id of Object.keys(this.#printed.rulesets)) watchSiteSettings(id, () => this.#readOwn(), signal);
    this.#watchWidth(signal);

    this.#use(atHand(this.#printed));
    // Turning to this page ends by setting the scroll, which must not undo ours.
    if (!isReturn()) queueMicrotask(() => this.#list.reveal(this.#query.open));
    this.#readOwn();
  }

  disconnectedCallback() {
    this.#visit.abort();
  }

  /** @param {AbortSignal} signal */
  #watchWidth(signal) {
    let width = this.clientWidth;
    const resized = () => {
      if (width === (width = this.clientWidth)) return;
      this.#list.fit();
      this.#showOpen();
    };
    addEventListener("resize", resized, { signal });
  }

  async #readOwn() {
    const own = await ownEntries();
    if (!this.isConnected) return;
    const [isFirst, working] = [!this.#own, workedOut(this.#printed, own)];
    this.#own = own;
    if (isFirst && !working) return this.#showOpen();
    if (isFirst || !working) this.#use(withNames(atHand(this.#printed), own));
    fill(this.#engineNews, working && h("p", { class: "hint", role: "status" }, t("working")));
    this.classList.toggle("outdated", isOutdated(this.#printed));
    try {
      const catalogue = await working;
      if (!catalogue || own !== this.#own || !this.isConnected) return;
      fill(this.#engineNews);
      this.#use(catalogue);
    } catch (error) {
      fill(this.#engineNews, failureNotice(error, () => this.#readOwn()));
    } finally {
      if (own === this.#own) this.classList.remove("outdated");
    }
  }

  /** @param {Catalogue} catalogue */
  #use(catalogue) {
    [this.#catalogue, this.#entries, this.#drawn] = [catalogue, byId(catalogue, this.#own ?? new Map()), ""];
    this.#draw(addressedQuery());
    this.#drawTicked();
  }

  /** The address has changed under the page: by Back, Forward or a link. */
  #follow() {
    this.#gesture = "";
    this.#draw(addressedQuery());
    this.#list.reveal(this.#query.open);
    if (!this.#entries.has(this.#query.open)) document.getElementById(this.#query.open)?.scrollIntoView();
  }

  /** @type {(changes: Partial<Query>, gesture?: string) => void} */
  #change(changes, gesture = "") {
    const { open } = this.#query;
    this.#draw({ ...this.#query, ...changes });
    // A filter that leaves the open entry out closes it.
    if (!("open" in changes) && !this.#list.ids.includes(open)) this.#draw({ ...this.#query, open: "" });
    const address = addressOf(this.#query);
    if (address === location.pathname + location.search + location.hash) return;
    // Closing a dialog goes back to the list that it was opened over.
    const state = { visit: history.state?.visit, overList: !this.#pane.isBeside && !this.#entries.has(open) };
    if (gesture && gesture === this.#gesture) history.replaceState(history.state, "", address);
    else history.pushState(state, "", address);
    this.#gesture = gesture;
  }

  /** @param {Query} query */
  #draw(query) {
    this.#query = fitted(this.#catalogue, query);
    const address = addressOf({ ...this.#query, open: "" });
    if (address !== this.#drawn) {
      this.#drawn = address;
      const lists = found(this.#catalogue, this.#entries, this.#query);
      this.#list.draw(this.#catalogue, lists, this.#query, this.#printed.anchors);
      this.#list.markTicked(ticked);
      const hasOwn = [...this.#entries.values()].some(({ own }) => own);
      this.#filters.draw(this.#catalogue, this.#query, { count: this.#list.ids.length, hasOwn });
    }
    this.#showOpen();
  }

  /** Beside the list there is always a stat block: the first, until one is chosen. */
  #showOpen() {
    const { open } = this.#query;
    const entry = this.#entries.get(open) ?? (this.#pane.isBeside ? this.#entries.get(this.#list.ids[0]) : undefined);
    this.#missing.hidden = !open || !this.#own || this.#entries.has(open) || Boolean(document.getElementById(open));
    this.#list.markOpen(entry?.id ?? "");
    this.#pane.show(entry, entry && listTitle(this.#catalogue, entry.list));
  }

  /** @type {import("./list.js").Doors["open"]} */
  #open(id, how) {
    if (how === "arrow" && !this.#pane.isBeside) return;
    this.#change({ open: id }, how === "arrow" ? how : "");
    if (how === "enter" && this.#pane.isBeside) this.#pane.element.focus({ preventScroll: true });
  }

  /**
   * A stat block's link to another entry keeps the list as it is.
   * @param {MouseEvent} event
   */
  #followLink(event) {
    const link = /** @type {Element} */ (event.target).closest(".library-block a");
    const entry = link instanceof HTMLAnchorElement && this.#entries.get(link.hash.slice(1));
    if (!entry || !link.pathname.endsWith(`/library/${entry.list.ruleset}/`)) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (link.closest('[tabindex="0"]'))?.focus({ preventScroll: true });
    this.#change({ open: entry.id });
    this.#list.reveal(entry.id);
  }

  /** @type {import("./list.js").Doors["tick"]} */
  #tick(ids, isTicked) {
    for (const id of ids) ticked[isTicked ? "add" : "delete"](id);
    this.#list.markTicked(ticked);
    this.#drawTicked();
  }

  #drawTicked() {
    this.#bar.draw([...ticked].flatMap((id) => this.#entries.get(id) ?? []), this.#catalogue.rulesets);
  }
}

export default Library;
