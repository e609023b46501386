/** `<riposta-example>`: shows the printed result at once, and asks Python for any other. */

import { embeddedData, fill, h, refill, uniqueId } from "../dom.js";
import { ask, engine, failureNotice } from "../python.js";
import { savesData } from "../runtime.js";
import { watchSiteSettings } from "../settings/store.js";
import { loaded } from "../site.js";
import { words } from "../words.js";
import { chancesView, gistView } from "./gist.js";
import { Inputs } from "./inputs.js";
import { comparison, oddsView, runView } from "./outcome.js";
import { playBack, tumble } from "./playback.js";
import { storyView } from "./story.js";
import { trialOf } from "./trial.js";
import { warmUpFor, watchNear } from "./warming.js";

const [t, site] = [words("example"), words("site")];
const MOST_LINES_SPOKEN = 12;
const OPENING_LINES = 9;

/** @type {(action: "run" | "again" | "reset", onclick: () => void, look?: string) => HTMLButtonElement} */
function button(action, onclick, look = "") {
  const marks = { "data-action": action, "data-repeat": action === "again" };
  return h("button", { class: `button ${look}`, type: "button", ...marks, onclick }, t(action));
}

class ExampleElement extends HTMLElement {
  #trial = trialOf(embeddedData(this), this.dataset.example);
  #example = this.#trial.printed.example;
  #inputs = new Inputs((path, value) => this.#change({ [path]: value }));
  #canFold = this.dataset.layout === "folded";
  #head = h("div", { class: "example-head", id: uniqueId() });
  #toggle = h("button", { class: "example-toggle no-print", type: "button", "data-action": "fold", "data-repeat": true });
  #gist = h("div", { class: "example-gist" });
  #chances = h("div", { class: "example-chances" });
  #buttons = h("div", { class: "row no-print" });
  #runs = h("div", { class: "example-runs" });
  #odds = [h("div", { class: "example-odds" }), h("div", { class: "example-odds" })];
  #notice = h("div");
  #status = h("span", { class: "hint" });
  #spoken = h("div", { class: "visually-hidden", role: "status" });
  #play = button("run", () => this.#run(true), "primary");
  #again = button("again", () => this.#rollAgain());
  #reset = button("reset", () => this.#restore(), "quiet");
  #card = h("div", { class: "card example", role: "group", "aria-labelledby": this.#head.id });
  #isNear = false;
  /** @type {{ animated: boolean } | undefined} */
  #wanted;
  #connected = new AbortController();

  connectedCallback() {
    const { ruleset } = this.#example;
    const { signal } = (this.#connected = new AbortController());
    fill(this, this.#card);
    this.#lay();
    for (const part of this.#canFold ? [this.#head, this.#toggle] : []) {
      part.addEventListener("click", () => this.#fold(), { signal });
    }
    watchSiteSettings(ruleset, () => this.#catchUp(), signal);
    watchNear(this, signal, (isNear) => {
      this.#isNear = isNear;
      if (isNear && this.dataset.state !== "error") this.#catchUp();
      if (isNear) warmUpFor(this, this.#example);
    });
    if (this.closest(".hero") && !this.#trial.isStale) playBack(this.#runs, this.#trial.result.run, OPENING_LINES);
  }

  disconnectedCallback() {
    this.#connected.abort();
  }

  get #isOpen() {
    return !this.#canFold || this.#trial.isOpen;
  }

  #fold() {
    this.#trial.isOpen = !this.#trial.isOpen;
    this.#trial.keep();
    this.#lay();
    this.#toggle.focus({ preventScroll: true });
  }

  /** Closed, it is its question, one roll and one line of odds. */
  #lay() {
    const isOpen = this.#isOpen;
    this.#card.classList.toggle("closed", !isOpen);
    this.#toggle.textContent = t(isOpen ? "less" : "more");
    this.#toggle.setAttribute("aria-expanded", String(isOpen));
    this.#toggle.setAttribute("aria-describedby", this.#head.id);
    fill(this.#buttons, isOpen && this.#play, this.#again, this.#reset, this.#status);
    const { description } = this.#example;
    const controls = h(
      "div",
      { class: "example-controls" },
      isOpen && description && h("div", { class: "example-description" }, description),
      isOpen ? this.#inputs.element : this.#chances,
      this.#buttons,
      this.#notice,
    );
    const toggle = this.#canFold && this.#toggle;
    fill(this.#card, this.#head, isOpen ? [toggle, controls, this.#runs] : [this.#gist, controls, toggle], this.#spoken);
    this.#draw();
  }

  #rollAgain() {
    this.#trial.newDice();
    this.#run(true);
  }

  /** @param {Record<string, unknown>} values */
  #change(values) {
    Object.assign(this.#trial.changes.values, values);
    this.#run(false);
  }

  #restore() {
    this.#trial.reset();
    this.#inputs.forget();
    this.#buttons.querySelector("button")?.focus();
    this.#run(false);
  }

  /** The result follows the reader's rules unasked, unless that would cost one who saves data the engine. */
  #catchUp() {
    const trial = this.#trial;
    const isFree = engine.state === "ready" || trial.isChanged || !savesData();
    if (this.#isNear && isFree && (trial.isStale || this.dataset.state === "error")) this.#run(false, false);
    else if (this.dataset.state !== "running") this.#tellStatus();
  }

  /**
   * Of the changes made while Python is busy, only the last is played.
   * @param {boolean} animated
   * @param {boolean} [isAsked] by the reader, who is then shown any complaint
   * @returns {Promise<void>}
   */
  async #run(animated, isAsked = true) {
    if (isAsked) this.#trial.keep();
    this.#wanted = { animated };
    if (this.dataset.state === "running") return;
    this.dataset.state = "running";
    this.#card.classList.toggle("outdated", this.#trial.hasStaleRules);
    this.#status.textContent = engine.state === "ready" ? t("running") : site("engine.starting");
    try {
      while (this.#wanted) {
        ({ animated } = this.#wanted);
        this.#wanted = undefined;
        await this.#trial.play().catch((error) => this.#wanted ?? Promise.reject(error));
      }
    } catch (error) {
      this.dataset.state = "error";
      this.#reset.hidden = !this.#trial.isChanged;
      return this.#complain(error, () => this.#run(true), isAsked);
    }
    this.dataset.state = "done";
    fill(this.#notice);
    const before = this.#again.getBoundingClientRect().top;
    this.#draw();
    // A longer or shorter roll must not take the button from under the finger that rolls again.
    if (animated && !this.#isOpen) scrollBy(0, this.#again.getBoundingClientRect().top - before);
    if (animated && this.#isOpen) playBack(this.#runs, this.#trial.result.run);
    else if (animated) tumble(this.#gist);
    if (isAsked) this.#speak();
    // The rules may have changed while it ran.
    if (this.#trial.isStale) this.#catchUp();
  }

  #draw() {
    const [{ name, question }, { changes, result }] = [this.#example, this.#trial];
    // The question speaks of the printed fighters.
    const asks = Object.keys(changes.creatures).length ? undefined : question;
    fill(
      this.#head,
      h("div", { class: "example-kind" }, asks ? name : t("live")),
      h("div", { class: "example-name" }, asks ?? name),
    );
    if (this.#isOpen) this.#drawWhole();
    else fill(this.#gist, gistView(result.run));
    this.#reset.hidden = !this.#trial.isChanged;
    if (this.dataset.state !== "running") this.#tellStatus();
    this.#showOdds();
  }

  #drawWhole() {
    const [trial, example] = [this.#trial, this.#example];
    const { run, compare, inputs } = trial.result;
    this.#inputs.show(inputs, trial.changes.values);
    /** @type {import("./outcome.js").Options} */
    const options = {
      example,
      terrains: trial.printed.terrains,
      inputs: this.#inputs,
      change: (values) => this.#change(values),
      swap: (id) => this.#swap(id),
      download: (id) => this.#download(id),
      takeControl: (at) => this.#takeControl(at),
    };
    const [ours, theirs] = this.#odds;
    refill(
      this.#runs,
      example.story ? storyView(run, options, trial.isAsPrinted) : runView(run, ours, options),
      example.compare &&
        compare &&
        comparison(example.compare.label, trial, () => runView(compare, theirs, { ...options, aside: true })),
    );
  }

  async #showOdds() {
    const trial = this.#trial;
    if (trial.hasStaleOdds) {
      for (const odds of [this.#chances, ...this.#odds]) odds.setAttribute("aria-busy", "true");
      await trial.count().catch((error) => this.#complain(error, () => this.#run(false), false));
      if (trial.hasStaleOdds) return;
    }
    fill(this.#chances, chancesView(trial.odds[0]));
    this.#chances.removeAttribute("aria-busy");
    [trial.result.run, trial.result.compare].forEach((run, index) => {
      const frame = this.#odds[index];
      const fold = trial.result.compare && { open: Boolean(frame.querySelector("details[open]")) };
      fill(frame, index < trial.odds.length && run && "start" in run && oddsView(trial.odds[index], run.start, fold));
      frame.removeAttribute("aria-busy");
    });
  }

  #tellStatus() {
    const { wasPlayed, changes, hasStaleRules, isUnderOwnRules } = this.#trial;
    const dice = wasPlayed && this.#isOpen && t(changes.seed === undefined ? "same_dice" : "new_dice");
    const said = hasStaleRules ? [t("default_settings")] : [dice, isUnderOwnRules && t("your_settings")];
    this.#status.textContent = said.filter(Boolean).join(", ");
  }

  #speak() {
    const { lines: all, gist, end } = this.#trial.result.run;
    const lines = this.#isOpen ? all : gist.map((n) => all[n]);
    const said = end && lines.length > MOST_LINES_SPOKEN ? [end] : [...lines.map(({ text }) => text), end];
    fill(
      this.#spoken,
      said.map((text) => text && h("div", {}, text)),
    );
  }

  /** @param {string} id */
  async #swap(id) {
    const { pick } = await loaded(import("../creatures/picker.js"));
    const picked = await pick({ ruleset: this.#example.ruleset });
    if (!picked) return;
    this.#trial.swap(id, picked.own ? picked.document : picked.id);
    this.#run(true);
  }

  /** @param {string} id */
  async #download(id) {
    const { openExportMenu } = await loaded(import("../exporting.js"));
    const name = this.#trial.result.run.start.find((fighter) => fighter.id === id)?.name ?? id;
    const documents = async () => [await ask("example.creature", { ...this.#trial.request, fighter: id })];
    openExportMenu(documents, { name, ruleset: this.#example.ruleset });
  }

  /** @param {number} [at] */
  async #takeControl(at) {
    if (engine.state !== "ready") this.#status.textContent = site("engine.starting");
    try {
      const [handover, { openTable }] = await Promise.all([
        ask("example.handover", this.#trial.request),
        loaded(import("../table/handover.js")),
      ]);
      if (this.isConnected) await openTable({ ...handover, at });
    } catch (error) {
      this.#complain(error, () => this.#takeControl(at));
    }
  }

  /** @type {(error: unknown, retry: () => unknown, isAsked?: boolean) => void} */
  #complain(error, retry, isAsked = true) {
    this.#status.textContent = "";
    fill(this.#notice, failureNotice(error, retry));
    if (isAsked) this.#notice.scrollIntoView({ block: "nearest" });
  }
}

export default ExampleElement;
