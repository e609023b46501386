/** The entries that are ticked, and what can be done with them all at once. */

import { libraryEntry } from "../creatures/library.js";
import { fill, h, refill } from "../dom.js";
import { openExportMenu } from "../exporting.js";
import { failureNotice } from "../python.js";
import { openTable } from "../table/handover.js";
import { blockOf, notLoaded } from "./blocks.js";
import { button, t } from "./parts.js";

/** @import { Entry } from "./entries.js" */

/**
 * They outlive the page, so a look at a rule costs nothing.
 * @type {Set<string>}
 */
export const ticked = new Set();

export class TickedBar {
  element = h("div", { class: "library-ticked no-print", role: "group", "aria-label": t("ticked.label") });
  /** On paper they take the place of the page, until the ticks change. */
  cards = h("div", { class: "library-cards" });
  #news = h("div", { class: "library-news" });
  #ids = "";
  #untick;

  /** @param {(ids: string[]) => void} untick */
  constructor(untick) {
    this.#untick = untick;
  }

  /** @type {(entries: Entry[], games: Record<string, string>) => void} */
  draw(entries, games) {
    const foes = entries.filter(({ list, problems }) => list.kind === "creature" && !problems.length);
    const fights = [...new Set(foes.map(({ list }) => list.ruleset))].map((game) => {
      const some = foes.filter(({ list }) => list.ruleset === game);
      const values = { n: some.length, game: games[game] };
      const label = some.length < foes.length ? t("ticked.fight_in", values) : t("ticked.fight", values);
      return button(label, `fight.${game}`, () => this.#fight(some), "primary");
    });
    // The list is also drawn when the engine answers, which may be while the cards are being printed.
    const ids = entries.map(({ id }) => id).join();
    if (ids !== this.#ids) for (const part of [this.cards, this.#news]) fill(part);
    this.#ids = ids;
    this.element.hidden = !entries.length;
    refill(
      this.element,
      this.#news,
      h("b", { title: entries.map(({ name }) => name).join(", ") }, t("ticked", { n: entries.length })),
      button(t("ticked.clear"), "untick", () => this.#untick(entries.map(({ id }) => id)), "quiet"),
      button(t("export"), "export", () => exportAll(entries)),
      button(t("ticked.print"), "print", () => this.#print(entries)),
      fights,
    );
  }

  /** @param {Entry[]} entries */
  #fight(entries) {
    // Once sent they are unticked, so that neither a second tap nor the next visit sends them again.
    this.#untick(entries.map(({ id }) => id));
    return openTable({ foes: entries.map(({ id, own }) => (own ? { creature: own.document, own: own.id } : id)) });
  }

  /** @param {Entry[]} entries */
  async #print(entries) {
    if (this.#news.querySelector("[role=status]")) return;
    fill(this.#news, h("div", { class: "hint", role: "status" }, t("ticked.preparing")));
    try {
      const blocks = await Promise.all(entries.map(blockOf));
      if (blocks.includes(undefined)) return fill(this.#news, notLoaded());
      for (const block of blocks) block?.querySelector(".stat-name")?.removeAttribute("id");
      fill(this.cards, blocks);
      await Promise.all(blocks.map((block) => block && "ready" in block && block.ready));
      const pictures = [...this.cards.querySelectorAll("img")];
      await Promise.allSettled(pictures.map((picture) => Object.assign(picture, { loading: "eager" }).decode()));
      fill(this.#news);
      if (this.cards.isConnected && this.cards.hasChildNodes()) print();
    } catch (error) {
      fill(this.#news, failureNotice(error, () => this.#print(entries)));
    }
  }
}

/** @param {Entry[]} entries */
function exportAll(entries) {
  const name = entries.length > 1 ? t("ticked.entries", { n: entries.length }) : entries[0].name;
  const { ruleset, kind } = entries[0].list;
  // The menu knows the game of an id only if it is the one that it was told.
  const whole = async (/** @type {Entry} */ { id, own, list }) =>
    own?.document ?? (list.ruleset === ruleset ? id : ((await libraryEntry(id))?.document ?? id));
  const takesAll = (/** @type {import("../engine/types.js").ExportTarget} */ target) =>
    entries.every(({ list }) => target.kinds.includes(list.kind) && [list.ruleset, null].includes(target.ruleset));
  openExportMenu(() => Promise.all(entries.map(whole)), { name, ruleset, kind, only: takesAll });
}
