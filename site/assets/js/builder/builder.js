/** The encounter builder of the Table and the Odds page. */

import { fingerprint } from "../collection/identity.js";
import { fileShelf } from "../collection/kept-files.js";
import { get } from "../collection/store.js";
import { library } from "../creatures/library.js";
import { pick } from "../creatures/picker.js";
import { DangerReading } from "../danger/reading.js";
import { fill, h, refill } from "../dom.js";
import { loadNamedStyle } from "../elements.js";
import { isMapFile, MapEditor } from "../map/editor.js";
import { pictureAddress } from "../map/pictures.js";
import { partyPanel } from "../party/panel.js";
import { ask, failureNotice } from "../python.js";
import { need, neededData } from "../site.js";
import { openTable } from "../table/handover.js";
import { button, errorNotice, fold, t } from "../table/parts.js";
import { troubleNotice } from "../trouble.js";
import { choices, choose, chosenGame, KIND, layOut, store, takeDisplaced, unsaved } from "./desk.js";
import { addSide, brief, duelDraft, emptyDraft, everyone, isEmpty, titleOf, upToDate } from "./draft.js";
import { effectsFold, rulingInputs, sceneInputs, showOwnRulings } from "./extras.js";
import { draftOf, fileOf } from "./files.js";
import { pinPlaces, recount, unpinPlaces } from "./joining.js";
import { Model } from "./model.js";
import { openFile } from "./opening.js";
import { encounterSheet } from "./sheet.js";
import { colourOf, sideCards } from "./sides.js";

/** @import { FighterView, GameView, SavedFight, SheetView } from "../engine/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Draft, Listed } from "./draft.js" */
/**
 * @typedef {object} Bench what the parts of the builder share
 * @property {Draft} draft
 * @property {GameView | undefined} game nothing until the engine has started
 * @property {boolean} hasParty
 * @property {(change?: unknown) => void} keep after a change that the page already shows
 * @property {(change?: unknown) => void} redraw after any other
 * @property {(news: string, change: () => unknown) => void} undoable for a change that loses something
 * @property {(listed: Listed) => { fighter: FighterView, sheet: SheetView } | undefined} figuresOf
 * @property {(listener: () => void) => void} whenReplaced
 *
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {Record<string, any[]>} [samples] by game, the duel to show where nothing was ever built
 * @property {boolean} [reading] false leaves out the danger reading, and the bar that keeps it in sight
 * @property {Child} [actions] beside Print; by default, the way to the Table
 * @property {Child} [extra] more inputs, under the encounter's
 * @property {(fight: SavedFight) => unknown} [onfight] takes a saved fight that the reader opens
 */

need(() => Promise.all(["builder", "stat-block"].map(loadNamedStyle)));
/** @type {Record<string, string>} the games' names, by id */
const GAMES = neededData(async () => (await library()).rulesets);

/** It fires `change` with each new `state`. */
export class Builder extends EventTarget {
  /** @type {GameView[]} */
  #games = [];
  #switch = h("div", { class: "games", role: "group", "aria-label": t("game") });
  #about = h("div", { class: "row builder-unsaved" });
  #opened = h("div", { class: "stack" });
  #players = h("div", { class: "stack side-rows" });
  #others = h("div", { class: "other-sides" });
  #scene = h("div", { class: "stack" });
  #effects = h("div");
  #rulings = h("div", { class: "stack" });
  #ownRulings = h("div", { class: "row" });
  #news = h("div", { class: "builder-news", role: "status" });
  #problems = h("div");
  #sheet = h("div", { class: "encounter-sheet" });
  #updateRows = () => {};
  /** @type {Draft | undefined} the one that the parts were drawn for */
  #drawn;
  #shown = "";
  /** Whether the map has yet to be framed round this encounter's fighters. */
  #isAnother = false;
  #model;
  #bench;
  #shelf;
  #party;
  #map;
  #reading;

  /** @param {Options} options */
  constructor({ signal, samples, reading = true, actions, extra, onfight = (saved) => openTable({ saved }) }) {
    super();
    const sample = (/** @type {string} */ game) => {
      const draft = samples?.[game] && duelDraft(samples[game].map((creature) => ({ creature })));
      return draft && { ...draft, sides: draft.sides.map((side) => ({ ...side, name: "" })) };
    };
    const model = (this.#model = new Model(chosenGame(Object.keys(GAMES)), sample, signal));
    this.#bench = this.#makeBench();
    this.#shelf = this.#makeShelf(signal);
    this.#party = partyPanel({
      ruleset: model.ruleset,
      chosen: choices(model.ruleset).party,
      onchange: (party, ruleset) => (party !== choices(ruleset).party || ruleset !== model.ruleset) && this.#turnTo(ruleset, { party }),
      signal,
    });
    this.#map = new MapEditor({
      onchange: (map) => this.#bench.keep((model.draft.map = map)),
      onreplace: () => unpinPlaces(model.draft),
      onmove: (fighter, place) => this.#move(fighter, place),
      signal,
    });
    const oncounts = async (/** @type {Record<number, number>} */ counts) => {
      const joined = await this.settled();
      if (!joined) return undefined;
      const [before, id] = [structuredClone(model.draft), model.id];
      recount(joined, counts);
      for (const side of model.draft.sides) side.fighters = side.fighters.filter(({ count }) => count !== 0);
      this.#bench.redraw();
      await this.settled();
      return () => store(before, id).then(() => model.follow());
    };
    this.#reading = reading ? new DangerReading({ oncounts, signal }) : undefined;
    if (this.#reading) this.#reading.element.open = matchMedia("(width >= 1000px) and (height >= 600px)").matches;

    const play = button(t("to_table"), () => this.#toTable(), { class: "quiet", "data-key": "to-table" });
    const print = button(t("print"), () => this.#print(), { class: actions ? "" : "quiet", "data-key": "print" });
    const more = button(t("add_side"), () => this.#bench.redraw(addSide(model.draft)), { class: "quiet" });
    const clear = () => this.#bench.undoable(t("cleared"), () => (model.draft = emptyDraft(model.ruleset, model.id && model.draft.name)));
    this.element = h(
      "div",
      { class: `builder${reading ? " with-reading" : ""}`, "data-state": model.state },
      h(
        "div",
        { class: "stack builder-form" },
        h("div", { class: "row builder-top" }, this.#switch, this.#openers(onfight)),
        this.#opened,
        h("section", { class: "card builder-shelf", "aria-label": t("encounter") }, this.#shelf.element, this.#about),
        h("div", { class: "sides" }, h("div", { class: "card stack side players" }, this.#party.element, this.#players), this.#others),
        h("div", { class: "row" }, more, button(t("clear"), clear, { class: "quiet" })),
        h("section", { class: "card builder-ground", "aria-label": t("ground") }, this.#map.element),
        h("div", { class: "card builder-more" }, extra, fold(t("more"), this.#scene), this.#effects, fold(t("rulings"), this.#rulings), this.#ownRulings),
      ),
      h("div", { class: "builder-bar" }, this.#news, this.#problems, this.#reading?.element, h("div", { class: "row" }, print, actions ?? play)),
      this.#sheet,
    );

    model.addEventListener("replace", () => this.#drawAll());
    model.addEventListener("change", () => this.#changed());
    // The browser's own Print gives the sheet at the Table, where the builder is the page.
    addEventListener("beforeprint", () => reading && this.#drawSheet(), { signal });
    for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => fill(this.#sheet), { signal });
    model.follow();
    this.#askGames();
  }

  get state() {
    return this.#model.state;
  }

  /** The encounter with the party in it and the rules in force, if it is `ready`. */
  get now() {
    return this.state === "ready" ? this.#model.joined : undefined;
  }

  get ruleset() {
    return this.#model.ruleset;
  }

  /** Whether it shows a sample duel, untouched and under the author's rules. */
  get isSample() {
    return this.#model.isSample;
  }

  /** Joins everything afresh. It gives nothing if there is nobody, or a fault, which then shows. */
  async settled() {
    await this.#model.follow();
    return this.state === "error" ? undefined : this.#model.joined;
  }

  /** @param {object | string} encounter a valid one or a library id, which becomes the unsaved one */
  async open(encounter) {
    const draft = await draftOf(encounter);
    layOut(draft);
    await this.#turnTo(draft.ruleset);
  }

  /** @param {(draft: Draft) => unknown} change */
  edit(change) {
    change(this.#model.draft);
    this.#model.keep();
    this.#drawAll();
  }

  /** The encounter without the party, as the command line reads it. */
  file() {
    return fileOf(this.#model.draft, this.#model.party);
  }

  /** @param {Child} notice shown beside the actions until the next change */
  complain(notice) {
    fill(this.#problems, notice);
  }

  /** @returns {Bench} */
  #makeBench() {
    const [model, games] = [this.#model, () => this.#games];
    return {
      get draft() {
        return model.draft;
      },
      get game() {
        return games().find(({ id }) => id === model.ruleset);
      },
      get hasParty() {
        return Boolean(model.party);
      },
      keep: () => {
        fill(this.#news);
        fill(this.#opened);
        model.keep();
        this.#drawAbout();
      },
      redraw: () => {
        this.#bench.keep();
        this.#drawSides();
      },
      undoable: (news, change) => {
        const [before, id] = [structuredClone(model.draft), model.id];
        this.edit(change);
        this.#offerUndo(news, () => store(before, id));
      },
      figuresOf: (listed) => {
        const { rows = [], sources = [], fighters = [], sheets = [] } = model.joined ?? {};
        const who = sources.findIndex(({ entry }) => rows[entry] === listed);
        return who < 0 ? undefined : { fighter: fighters[who], sheet: sheets[sources[who].sheet] };
      },
      whenReplaced: (listener) => {
        const { draft } = model;
        model.addEventListener("replace", () => draft !== model.draft && listener());
      },
    };
  }

  /** @param {AbortSignal} signal */
  #makeShelf(signal) {
    const model = this.#model;
    const content = (/** @type {any} */ draft) => fingerprint({ ...draft, name: undefined });
    const shelf = fileShelf(
      {
        kind: KIND,
        labels: {
          ...{ choose: t("encounter"), none: t("encounter.unsaved"), create: t("encounter.create") },
          ...{ name: t("encounter.name"), example: t("encounter.example"), other_kind: t("encounter.other_kind") },
        },
        ruleset: () => model.ruleset,
        chosen: () => choices(model.ruleset).encounter,
        choose: async (encounter, ruleset) => {
          // An unsaved encounter that has just been saved has moved.
          const kept = encounter && !choices(ruleset).encounter && (await get(KIND, encounter))?.value;
          if (kept && content(kept) === content(unsaved(ruleset))) await store(emptyDraft(ruleset));
          this.#turnTo(ruleset, { encounter });
        },
        blank: () => emptyDraft(model.ruleset, t("encounter.unnamed")),
        unsaved: () => ({ ...brief(model.draft), name: titleOf(model.draft) }),
        isEmpty: (value) => !everyone(/** @type {Draft} */ (value)).length,
        toFile: async (value) => fileOf(await upToDate(/** @type {Draft} */ (value)), model.party),
        fromFile: async (read) => {
          const found = read.find(({ kind }) => kind === KIND);
          return found && brief(await draftOf(found.document));
        },
      },
      signal,
    );
    // The builder's own Open button takes more kinds of file.
    for (const twin of shelf.tools.querySelectorAll("[data-key=open], [type=file]")) twin.remove();
    shelf.element.addEventListener("keyup", ({ key, target }) => {
      const folded = key === "Enter" && target instanceof HTMLInputElement && target.dataset.key === "name" && target.closest("details");
      if (!folded) return;
      folded.open = false;
      folded.querySelector("summary")?.focus();
    });
    return shelf;
  }

  /** @param {(fight: SavedFight) => unknown} fight */
  #openers(fight) {
    const ready = async () => {
      const picked = await pick({ ruleset: this.ruleset, kind: KIND });
      if (picked) await (picked.own ? this.#turnTo(this.ruleset, { encounter: picked.id }) : this.#attempt(() => this.open(picked.id)));
    };
    const open = async () => {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (!chosen) return;
      if (isMapFile(chosen)) {
        this.#map.element.scrollIntoView({ block: "center" });
        return void this.#map.open(chosen);
      }
      await this.#attempt(async () => {
        const news = await openFile(chosen, { fight, encounter: this.#shelf.take, party: this.#party.take });
        await this.#turnTo(chosenGame(Object.keys(GAMES)));
        fill(this.#opened, news.map((line) => h("div", { class: "notice" }, line)));
      }, true);
    };
    const file = h("input", { type: "file", hidden: true, "data-key": "file", onchange: open });
    return [button(t("ready_encounter"), ready, { "data-key": "encounter" }), button(t("open_file"), () => file.click()), file];
  }

  /** @type {(work: () => Promise<unknown>, isFile?: boolean) => Promise<void>} a fault in a file names the file and the field */
  async #attempt(work, isFile = false) {
    const hint = h("div", { class: "hint", role: "status" }, t("starting"));
    fill(this.#opened, hint);
    await work().catch((error) => {
      const retry = () => this.#attempt(work, isFile);
      fill(this.#opened, isFile && error.problems ? failureNotice(error, retry) : troubleNotice(error, retry));
    });
    hint.remove();
  }

  /** @type {(ruleset: string, changes?: Partial<import("./desk.js").Choices>) => Promise<void>} */
  #turnTo(ruleset, changes) {
    fill(this.#news);
    fill(this.#opened);
    choose(ruleset, changes);
    return this.#model.follow(ruleset);
  }

  async #askGames() {
    this.#games = await ask("table.games", {}).catch(() => []);
    this.#drawRulings();
    this.#showMap();
  }

  async #toTable() {
    if (!this.#model.id && !unsaved(this.ruleset)) await store(this.#model.draft);
    await openTable({ prepare: true });
  }

  /** @type {(news: string, undo: () => Promise<unknown>) => void} */
  #offerUndo(news, undo) {
    const onclick = () => (fill(this.#news), this.#attempt(() => undo().then(() => this.#model.follow())));
    fill(this.#news, h("span", { class: "hint" }, news), button(t("undo"), onclick, { class: "quiet small", "data-key": "undo" }));
  }

  #drawAll() {
    const { ruleset, id, draft } = this.#model;
    const games = Object.entries(GAMES).map(([game, name]) =>
      button(name, () => this.#turnTo(game), { "aria-pressed": game === ruleset, "data-key": game }),
    );
    refill(this.#switch, games);
    this.#party.choose(choices(ruleset).party, ruleset);
    this.#shelf.show();
    const displaced = takeDisplaced();
    this.#isAnother ||= Boolean(displaced) || this.#shown !== `${ruleset} ${id}`;
    if (this.#isAnother) this.#map.forget();
    this.#shown = `${ruleset} ${id}`;
    if (displaced?.ruleset === ruleset && !isEmpty(displaced) && fingerprint(displaced) !== fingerprint(brief(draft)))
      this.#offerUndo(t("displaced", { name: titleOf(displaced) }), () => store(displaced));
    this.#drawAbout();
    this.#drawSides();
    this.#drawRulings();
    if (this.#drawn === draft) return;
    this.#drawn = draft;
    this.#showMap([]);
    fill(this.#effects, effectsFold(this.#bench));
  }

  #drawAbout() {
    const { id, draft } = this.#model;
    const keep = this.#shelf.attempt(() => this.#shelf.keep({ ...brief(this.#model.draft), name: titleOf(this.#model.draft) }));
    const title = id || isEmpty(draft) ? "" : titleOf(draft);
    // A button that is drawn anew between a press and its release loses the tap.
    if (title && this.#about.firstChild) this.#about.firstChild.textContent = title;
    else fill(this.#about, title !== "" && [h("b", {}, title), button(t("encounter.save"), keep, { class: "small", "data-key": "save" })]);
    this.#shelf.show();
  }

  #drawSides() {
    const { cards, players, update } = sideCards(this.#bench);
    const others = cards.filter(({ side }) => side !== players);
    const card = (/** @type {typeof cards[0]} */ { number, content }) =>
      h("div", { class: "card stack side side-rows", role: "group", style: `--side: ${colourOf(this.#bench, number)}`, "aria-label": t("side.numbered", { n: number + 1 }) }, content);
    refill(this.#players, cards.find(({ side }) => side === players)?.content);
    refill(this.#others, others.map(card));
    refill(this.#scene, sceneInputs(this.#bench));
    (this.#updateRows = update)();
  }

  #drawRulings() {
    const folds = () => [...this.#rulings.querySelectorAll("details")];
    const open = folds().map((one) => one.open);
    refill(this.#rulings, rulingInputs(this.#bench));
    folds().forEach((one, n) => (one.open = Boolean(open[n])));
    showOwnRulings(this.#ownRulings, this.#bench);
  }

  #showMap(fighters = this.#model.joined?.fighters ?? []) {
    const { map } = this.#model.draft;
    this.#map.show({ map, fighters: map ? fighters.filter(({ place }) => place) : [], terrains: this.#bench.game?.terrains ?? [] });
  }

  /** @type {(fighter: import("../engine/types.js").FighterCard, place: import("../engine/types.js").Place) => void} */
  #move({ who, place }, { x, y, facing }) {
    const { draft, joined } = this.#model;
    const now = joined?.fighters[who]?.place;
    if (!joined || !now) return;
    const at = x === place?.x && y === place.y ? { x, y, facing } : { x, y };
    pinPlaces(draft, joined, { who, at });
    // The next key may come before the engine has answered.
    Object.assign(now, at);
    this.#showMap();
    this.#bench.keep();
  }

  #changed() {
    const { state, error, unstored, joined } = this.#model;
    this.element.dataset.state = state;
    if (state !== "working") {
      const trouble = state === "error" ? error : unstored;
      fill(this.#problems, Boolean(trouble) && troubleNotice(trouble, () => (this.#askGames(), this.#model.follow())));
      this.#updateRows();
      if (this.#isAnother) this.#map.forget();
      this.#isAnother = false;
      this.#showMap(state === "error" ? [] : undefined);
      showOwnRulings(this.#ownRulings, this.#bench);
    }
    const hasPlayers = joined?.fighters.some(({ side }) => side === joined.side);
    this.#reading?.show(this.now && { encounter: this.now.encounter, side: hasPlayers ? this.now.side : undefined });
    this.dispatchEvent(new Event("change"));
  }

  #drawSheet() {
    const { joined, state } = this.#model;
    if (this.#sheet.hasChildNodes() || !joined || state === "error") return;
    fill(this.#sheet, encounterSheet(joined, this.#bench.game, this.#ownRulings.firstChild?.textContent ?? ""));
  }

  async #print() {
    const joined = await this.settled();
    if (!joined) return void (this.state === "error" || this.complain(errorNotice(t("nobody"))));
    if (joined.encounter.map) await pictureAddress(joined.encounter.map);
    fill(this.#sheet);
    this.#drawSheet();
    // The map's tokens and its picture come a moment after it.
    await new Promise((done) => setTimeout(done, 100));
    print();
  }
}
