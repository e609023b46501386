/** `<riposta-example>`: shows the printed result at once, and asks Python for any other. */

import { embeddedData, fill, h, refill, uniqueId } from "../dom.js";
import { ask, engine, failureNotice } from "../python.js";
import { siteSettings, watchSiteSettings } from "../settings/store.js";
import { words } from "../words.js";
import { Inputs } from "./inputs.js";
import { oddsView, runView } from "./outcome.js";
import { playBack } from "./playback.js";
import { storyView } from "./story.js";
import { warmUpNear } from "./warming.js";

const [t, site] = await Promise.all([words("example"), words("site")]);
// Odds take longer than a run, so they wait until the reader stops changing things.
const ODDS_DELAY_MS = 200;

class ExampleElement extends HTMLElement {
  /** @type {{ example: import("./types.js").Example, result: import("./types.js").Result, odds: import("./types.js").Odds[], terrains: import("./types.js").Terrains }} */
  #printed = embeddedData(this);
  #example = this.#printed.example;
  #result = this.#printed.result;
  /** What the reader has changed, as the bridge takes it. */
  #changes = unchanged();
  /** The changes behind the result on show. */
  #shown = { ...unchanged(), settings: {} };
  #oddsOf = oddsKey(this.#shown);
  #inputs = new Inputs((path, value) => this.#change({ [path]: value }));
  #runs = h("div", { class: "example-runs" });
  #odds = [h("div", { class: "example-odds" }), h("div", { class: "example-odds" })];
  #notice = h("div");
  #status = h("span", { class: "hint" });
  #spoken = h("div", { class: "visually-hidden", role: "status" });
  #reset = h("button", { class: "button quiet", type: "button", hidden: true, onclick: () => this.#restore() }, t("reset"));
  #busy = false;
  /** @type {{ animated: boolean } | undefined} */
  #wanted;
  #connected = new AbortController();

  connectedCallback() {
    const { name, description, ruleset } = this.#example;
    const title = uniqueId();
    const button = (/** @type {string} */ action, /** @type {() => void} */ onclick, look = "") =>
      h("button", { class: `button ${look}`, type: "button", "data-action": action, onclick }, t(action));
    fill(
      this,
      h(
        "div",
        { class: "card example", role: "group", "aria-labelledby": title },
        h(
          "div",
          { class: "example-head" },
          h("div", { class: "example-kind" }, t("live")),
          h("div", { class: "example-name", id: title }, name),
          description && h("div", { class: "example-description" }, description),
        ),
        h(
          "div",
          { class: "example-controls" },
          this.#inputs.element,
          h(
            "div",
            { class: "row no-print" },
            button("run", () => this.#run(true), "primary"),
            button("again", () => this.#rollAgain()),
            this.#reset,
            this.#status,
          ),
          this.#notice,
        ),
        this.#runs,
        this.#spoken,
      ),
    );
    this.#draw();
    this.#drawOdds(this.#printed.odds);
    this.#connected = new AbortController();
    watchSiteSettings(ruleset, () => this.#settingsChanged(), this.#connected.signal);
    warmUpNear(this, this.#example, this.#connected.signal);
    if (this.closest(".hero")) playBack(this.#runs, this.#result.run);
  }

  disconnectedCallback() {
    this.#connected.abort();
  }

  #rollAgain() {
    this.#changes.seed = crypto.getRandomValues(new Uint32Array(1))[0];
    this.#run(true);
  }

  /** @param {Record<string, unknown>} values */
  #change(values) {
    Object.assign(this.#changes.values, values);
    this.#run(false);
  }

  #restore() {
    this.#changes = unchanged();
    this.#inputs.forget();
    this.querySelector("button")?.focus();
    this.#run(false);
  }

  #settingsChanged() {
    if (engine.state === "ready" || this.dataset.state !== "ready") this.#run(false);
    else this.#tellStatus();
  }

  /**
   * Of the changes made while Python is busy, only the last is played.
   * @param {boolean} animated
   */
  async #run(animated) {
    this.#wanted = { animated };
    if (this.#busy) return;
    this.#busy = true;
    this.dataset.state = "running";
    this.#status.textContent = engine.state === "ready" ? t("running") : site("engine.starting");
    try {
      while (this.#wanted) {
        ({ animated } = this.#wanted);
        this.#wanted = undefined;
        await this.#play().catch((error) => this.#wanted ?? Promise.reject(error));
      }
      this.dataset.state = "done";
      fill(this.#notice);
      this.#draw();
      if (animated) playBack(this.#runs, this.#result.run);
      this.#speak();
      this.#refreshOdds();
    } catch (error) {
      this.dataset.state = "error";
      this.#status.textContent = "";
      this.#complain(error, () => this.#run(true));
    } finally {
      this.#busy = false;
      this.#reset.hidden = JSON.stringify(this.#changes) === JSON.stringify(unchanged());
    }
  }

  async #play() {
    const changes = { ...structuredClone(this.#changes), settings: siteSettings(this.#example.ruleset) };
    this.#result = await ask("example.run", { example: this.#example, ...changes });
    this.#shown = changes;
  }

  async #refreshOdds() {
    const key = oddsKey(this.#shown);
    if (!this.#example.odds || key === this.#oddsOf) return;
    this.#oddsOf = key;
    for (const odds of this.#odds) odds.setAttribute("aria-busy", "true");
    await new Promise((later) => setTimeout(later, ODDS_DELAY_MS));
    if (key !== this.#oddsOf || !this.isConnected) return;
    const odds = await this.#ask("odds", () => this.#run(false));
    if (key !== this.#oddsOf) return;
    if (!odds) this.#oddsOf = "";
    this.#drawOdds(odds ?? []);
  }

  #draw() {
    const { run, compare, inputs } = this.#result;
    const example = this.#example;
    this.#inputs.show(inputs, this.#changes.values);
    const options = {
      example,
      terrains: this.#printed.terrains,
      inputs: this.#inputs,
      change: (/** @type {Record<string, unknown>} */ values) => this.#change(values),
      swap: (/** @type {string} */ id) => this.#swap(id),
      download: (/** @type {string} */ id) => this.#download(id),
      takeControl: (/** @type {number | undefined} */ at) => this.#takeControl(at),
    };
    const isPrinted = JSON.stringify(run) === JSON.stringify(this.#printed.result.run);
    refill(
      this.#runs,
      example.story
        ? storyView(run, options, isPrinted)
        : runView(run, this.#odds[0], example.compare ? t("these_rules") : "", options),
      example.compare && compare && runView(compare, this.#odds[1], example.compare.label, { ...options, aside: true }),
    );
    this.#tellStatus();
  }

  /** @param {import("./types.js").Odds[]} found */
  #drawOdds(found) {
    const { run, compare } = this.#result;
    [run, compare].forEach((one, index) => {
      fill(this.#odds[index], index < found.length && one?.start && oddsView(found[index], one.start));
      this.#odds[index].removeAttribute("aria-busy");
    });
  }

  #tellStatus() {
    const { ruleset, settings } = this.#example;
    const yours = Object.keys(siteSettings(ruleset)).some((name) => !(name in settings));
    const isPrinted = this.dataset.state === "ready";
    this.#status.textContent = yours ? t(isPrinted ? "printed.your_settings" : "your_settings") : "";
  }

  #speak() {
    const { lines, end } = this.#result.run;
    const said = end && lines.length > 12 ? [end] : [...lines.map(({ text }) => text), end];
    this.#spoken.textContent = said.filter(Boolean).join(". ") || t("nothing");
  }

  /** @param {string} id */
  async #swap(id) {
    const { pick } = await import("../creatures/picker.js");
    const picked = await pick({ ruleset: this.#example.ruleset });
    if (!picked) return;
    const { values, creatures } = this.#changes;
    creatures[id] = picked.document;
    for (const path of Object.keys(values)) if (path.startsWith(`${id}.`) && !path.startsWith(`${id}.at`)) delete values[path];
    this.#run(true);
  }

  /** @param {string} id */
  async #download(id) {
    const { openExportMenu } = await import("../exporting.js");
    const name = this.#result.run.start.find((fighter) => fighter.id === id)?.name ?? id;
    const creature = async () => [await ask("example.creature", { ...this.#request(), fighter: id })];
    openExportMenu(creature, { name, ruleset: this.#example.ruleset });
  }

  /** @param {number} [at] */
  async #takeControl(at) {
    if (engine.state !== "ready") this.#status.textContent = site("engine.starting");
    const handover = await this.#ask("handover", () => this.#takeControl(at));
    this.#tellStatus();
    if (handover && this.isConnected) (await import("../table/handover.js")).openTable({ ...handover, at });
  }

  #request() {
    return { example: this.#example, ...this.#shown };
  }

  /**
   * Asks about the result on show. A failure is shown, and gives nothing.
   * @param {string} operation
   * @param {() => unknown} retry
   */
  async #ask(operation, retry) {
    try {
      return await ask(`example.${operation}`, this.#request());
    } catch (error) {
      this.#complain(error, retry);
    }
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  #complain(error, retry) {
    fill(this.#notice, failureNotice(error, retry));
    this.#notice.scrollIntoView({ block: "nearest" });
  }
}

/** @returns {{ values: Record<string, unknown>, creatures: Record<string, object>, seed?: number }} */
function unchanged() {
  return { values: {}, creatures: {} };
}

/** @param {{ values: object, creatures: object, settings: object }} changes */
function oddsKey({ values, creatures, settings }) {
  return JSON.stringify([values, creatures, settings]);
}

customElements.define("riposta-example", ExampleElement);
