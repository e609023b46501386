/** The map of the builder and of a fight. The tools for drawing, and the readers of files, load when first wanted. */

import { troubleNotice } from "../trouble.js";
import { fill, h, refill } from "../dom.js";
import { loaded } from "../site.js";
import { fillScreen } from "./full-screen.js";
import { button, iconButton, t } from "./parts.js";
import { pictureAddress } from "./pictures.js";
import { Surface, ZOOM_STEP } from "./surface.js";

/** @import { FighterCard, MapView, OptionView, Place, PointView } from "../engine/types.js" */
/**
 * @typedef {object} EditorOptions
 * @property {(map: MapView | undefined) => unknown} [onchange] may be slow, and may throw. Without it, nothing is drawn
 * @property {() => () => void} [onreplace] another map is about to take this one's place. Undo calls what it returns
 * @property {() => unknown} [onundo] in place of the editor's own Undo. The map then cannot be removed
 * @property {(fighter: FighterCard, place: Place) => void} [onmove]
 * @property {(fighter: FighterCard) => void} [onselect]
 * @property {HTMLElement} [companion] a part of the page that comes along to full screen
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Scene
 * @property {MapView | null} [map]
 * @property {FighterCard[]} [fighters]
 * @property {OptionView[]} [terrains]
 * @property {number | null} [acting] is kept in view
 * @property {number | null} [selected]
 * @property {number | null} [picked] whose reach shows; by default, the token last tapped
 * @property {PointView & { metres: number }} [range] a circle, such as how far one may move
 * @property {(point: PointView) => void} [onpoint] a tap on the ground
 * @property {boolean} [isLocked] against drawing
 * @property {boolean} [canUndo] by `onundo`
 * @property {import("../dom.js").Child} [buttons] beside the map's own
 */

export const FIRST_MAP = { width: 20, height: 14 };

/** @param {File} file */
export function isMapFile({ name, type }) {
  return /\.(dd2|df2|u)vtt$/i.test(name) || type.startsWith("image/");
}

export class MapEditor {
  /** @type {Scene} */
  scene = {};
  /** @type {MapView | undefined} as it shows, which is ahead of the scene's while a change is on its way */
  map;
  #news = h("div", { class: "map-news", role: "status" });
  #bar = h("div", { class: "map-bar no-print" });
  #missing = h("div", { class: "hint", hidden: true }, t("no_picture"));
  /** @type {WeakMap<MapView, () => void>} by the map that was replaced */
  #restorers = new WeakMap();
  // With `accept`, an iPhone would grey out the endings that it does not know.
  #file = h("input", { type: "file", hidden: true, "data-key": "map-file", onchange: () => this.#openChosen() });
  #surface = new Surface(this, () => this.#isWhole !== this.view.isWhole && this.#drawBar());
  #side = h("div", { class: "map-side" }, this.#bar, this.#news, this.#surface.legend, this.#missing);
  #body = h("div", { class: "map-body" }, this.#surface.element, this.#side, this.#file);
  element = h("div", { class: "map-editor" }, this.#body);
  view = this.#surface.view;
  /** @type {import("./tools.js").Tools | undefined} */
  #tools;
  /** @type {HTMLDialogElement | undefined} */
  #full;
  /** @type {(MapView | undefined)[]} */
  #past = [];
  /** @type {string | undefined} */
  #checkedKey;
  #isDrawing = false;
  #isWhole = true;
  #isFramed = false;
  #pending = 0;

  /** @param {EditorOptions} options */
  constructor(options) {
    this.options = options;
    this.#body.addEventListener("keydown", (event) => this.#undoByKey(event));
    this.draw();
  }

  get isFull() {
    return Boolean(this.#full);
  }

  get isEditable() {
    return Boolean(this.options.onchange) && !this.scene.isLocked;
  }

  get canUndo() {
    return this.options.onundo ? Boolean(this.scene.canUndo) : this.#past.length > 0;
  }

  /** The tools, while one of them has the pointer. */
  get pen() {
    return this.#isDrawing && this.#tools?.tool !== "move" ? this.#tools : undefined;
  }

  /** @param {Scene} scene */
  show(scene) {
    const acting = (/** @type {Scene} */ { fighters, acting }) => fighters?.find(({ who }) => who === acting)?.place;
    const [before, now] = [acting(this.scene), acting(scene)];
    this.scene = scene;
    if (!this.#pending) this.map = scene.map ?? undefined;
    this.draw();
    if (this.map && !this.#isFramed) this.view.lay(this.map, this.#places());
    else if (now && (now.x !== before?.x || now.y !== before.y)) this.view.reveal(now);
    this.#isFramed = Boolean(this.map);
  }

  /** The next scene is of another encounter. */
  forget() {
    [this.#past, this.#isFramed] = [[], false];
    this.#tools?.cancel();
    fill(this.#news);
  }

  draw() {
    const { map } = this;
    this.#isDrawing &&= Boolean(map) && this.isEditable;
    this.#surface.element.hidden = this.#surface.legend.hidden = !map;
    this.#body.classList.toggle("editing", this.#isDrawing);
    if (this.#tools) this.#tools.element.hidden = !this.#isDrawing;
    if (this.#isDrawing) this.#tools?.draw();
    else this.#tools?.cancel();
    if (map) this.#surface.draw();
    else this.#full?.close();
    this.#drawBar();
    this.#checkPicture();
  }

  async #checkPicture() {
    const key = this.map?.picture_key;
    if (key === this.#checkedKey) return;
    this.#checkedKey = key;
    const isMissing = Boolean(key) && !(await pictureAddress(this.map));
    if (key === this.#checkedKey) this.#missing.hidden = !isMissing;
  }

  /**
   * Shows a new map at once, and hands it on. If it is refused, that is told and the old one returns.
   * @param {() => MapView | undefined} make
   * @param {boolean} [isUndo]
   */
  change(make, isUndo = false) {
    return this.#attempt(async () => {
      const [before, made, scene] = [this.map, make(), this.scene];
      // What is stored has no keys that are undefined.
      const map = (this.map = made && JSON.parse(JSON.stringify(made)));
      if (!isUndo && !this.options.onundo) this.#past.push(before);
      this.element.ariaBusy = String(++this.#pending > 0);
      this.draw();
      let isTaken = false;
      try {
        await this.options.onchange?.(map);
        isTaken = true;
      } finally {
        this.element.ariaBusy = String(--this.#pending > 0);
        if (!this.#pending && (!isTaken || (this.options.onundo && this.scene !== scene))) this.show(this.scene);
      }
    });
  }

  undo() {
    this.#tools?.cancel();
    if (!this.canUndo) return;
    if (this.options.onundo) this.options.onundo();
    else this.change(() => this.#previous(), true);
  }

  #previous() {
    const map = this.#past.pop();
    if (map) this.#restorers.get(map)?.();
    return map;
  }

  async startDrawing() {
    await this.#attempt(async () => {
      const { Tools } = await loaded(import("./tools.js"));
      if (!this.#tools) {
        this.#tools = new Tools(this);
        this.#bar.after(this.#tools.element);
        this.#surface.overlay(this.#tools.sketch);
      }
      this.#isDrawing = true;
      this.draw();
    });
  }

  #stopDrawing() {
    this.#isDrawing = false;
    fill(this.#news);
    this.draw();
  }

  chooseFile() {
    this.#file.click();
  }

  /** @param {File} file a picture, or a Universal VTT file */
  open(file) {
    return this.#attempt(async () => {
      fill(this.#news, h("div", { class: "notice" }, t("opening", { name: file.name })));
      const { openedMap } = await loaded(import("./opening.js"));
      const { map, notes, isNew } = await openedMap(file, this.map ?? FIRST_MAP);
      if (this.options.signal?.aborted) return;
      const restore = isNew && this.options.onreplace?.();
      if (restore && this.map) this.#restorers.set(this.map, restore);
      if (!(await this.change(() => map))) return;
      this.#isFramed = true;
      this.view.lay(map, []);
      await this.startDrawing();
      this.#tools?.pick("move");
      if (map.picture_at) this.#tools?.showSettings();
      fill(this.#news, notes.length > 0 && h("div", { class: "notice" }, notes.join(" ")));
    });
  }

  #openChosen() {
    const [file] = this.#file.files ?? [];
    this.#file.value = "";
    if (file) this.open(file);
  }

  #places() {
    const placed = (this.scene.fighters ?? []).filter(({ place }) => place);
    const standing = placed.filter(({ out }) => !out);
    return (standing.length ? standing : placed).flatMap(({ place }) => place ?? []);
  }

  #drawBar() {
    const { view } = this;
    const repeats = { "data-repeat": true };
    const toggle = () => (this.#isDrawing ? this.#stopDrawing() : this.startDrawing());
    this.#isWhole = view.isWhole;
    if (!this.map) {
      const add = button(t("add"), "edit", () => this.change(() => FIRST_MAP));
      const undo = this.#past.some(Boolean) && iconButton("undo", () => this.undo());
      return refill(this.#bar, this.isEditable && [add, button(t("open"), "open", () => this.chooseFile()), undo]);
    }
    const showsUndo = this.#isDrawing || (this.isFull && Boolean(this.options.onundo));
    const closeUp = () => {
      view.frame(this.#places());
      // They are spread over the whole map, so it is whoever acts.
      if (view.isWhole) view.frame([this.scene.fighters?.[this.scene.acting ?? 0]?.place ?? view.centre]);
    };
    refill(
      this.#bar,
      this.isEditable && button(t("edit"), "edit", toggle, { "aria-pressed": this.#isDrawing }),
      showsUndo && iconButton("undo", () => this.undo(), { ...repeats, "aria-disabled": !this.canUndo }),
      !this.#isDrawing && this.scene.buttons,
      h(
        "div",
        { class: "map-zoom", title: t("help") },
        iconButton("zoom_out", () => view.zoom(1 / ZOOM_STEP), repeats),
        iconButton("zoom_in", () => view.zoom(ZOOM_STEP), repeats),
        view.isWhole ? iconButton("fighters", closeUp, { "data-key": "map-whole" }) : iconButton("whole", () => view.whole()),
        iconButton(this.isFull ? "leave_full" : "full", () => this.toggleFull(), { "data-key": "map-full" }),
      ),
    );
  }

  toggleFull() {
    const settle = () => {
      this.draw();
      /** @type {HTMLElement | null} */ (this.#bar.querySelector("[data-key=map-full]"))?.focus({ preventScroll: true });
    };
    const { companion, signal } = this.options;
    const place = document.createComment("");
    const onclose = () => {
      if (companion) place.replaceWith(companion);
      this.#full = undefined;
      settle();
    };
    if (this.#full) return this.#full.close();
    this.#full = fillScreen(this.#body, { label: t("surface"), onclose, signal });
    companion?.replaceWith(place);
    if (companion) this.#side.append(companion);
    settle();
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key?.toLowerCase() === "z";
    if (!isUndo || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    event.stopPropagation();
    this.undo();
  }

  /** @type {(work: () => Promise<unknown>) => Promise<boolean>} */
  async #attempt(work) {
    fill(this.#news);
    try {
      await work();
      return true;
    } catch (error) {
      fill(this.#news, troubleNotice(error, () => this.#attempt(work)));
      this.#news.scrollIntoView({ block: "nearest" });
      return false;
    }
  }
}
