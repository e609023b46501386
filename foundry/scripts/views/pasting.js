/** A pasted stat block as the engine reads it, with each guess, before it takes the creature's place. */

import { statBlock } from "../../../site/assets/js/creatures/stat-block.js";
import { fill, h } from "../../../site/assets/js/dom.js";
import { words } from "../../../site/assets/js/words.js";
import { ask, t, worded } from "../engine.js";
import { rulings } from "../vtt/settings.js";
import { button, slowButton } from "./button.js";

/** @import { GuessView, ReviewedDocument } from "../../../site/assets/js/engine/types.js" */

const libraryWords = words("library");

/**
 * @param {string} ruleset
 * @param {(creature: Record<string, unknown>) => void} take
 */
export function pastingView(ruleset, take) {
  const text = h("textarea", { rows: 7, spellcheck: "false", oninput: () => fill(result) });
  const result = h("div", { class: "stack", role: "status" });
  const notice = (/** @type {string} */ kind, /** @type {string[]} */ lines) =>
    lines.length > 0 && h("div", { class: `notice ${kind}` }, lines.map((line) => h("div", {}, line)));

  /** @param {() => Promise<void>} work */
  function trying(work) {
    return work().catch((error) => fill(result, notice("error", worded(error).split("\n"))));
  }

  async function read() {
    const { documents, refused, notes } = await ask("files.review", { text: text.value, ruleset, settings: rulings() });
    const creatures = documents.filter(({ kind }) => kind === "creature");
    const faults = refused.flatMap(({ problems }) => problems.map((problem) => problem.text));
    if (!creatures.length) return fill(result, notice("error", faults.length ? faults : [t("paste.none")]));
    const others = documents.length + refused.length > 1 ? [t("paste.first", { name: creatures[0].document.name })] : [];
    await show(creatures[0], [...others, ...notes]);
  }

  /** @type {(reading: ReviewedDocument, notes: string[]) => Promise<void>} */
  async function show({ document, guesses }, notes) {
    const { sheet, problems } = await ask("library.check", { creature: document, settings: rulings()[ruleset] });

    /** @type {(guess: GuessView, place: number) => HTMLElement} */
    function guessRow({ text: said, written, sure, choices }, place) {
      const correct = async () =>
        show(await ask("files.correct", { document, guesses, guess: place, choice: others.selectedIndex - 1 }), notes);
      const options = [`${t("paste.other")}…`, ...choices.map(({ label }) => label)].map((one) => h("option", {}, one));
      const others = h("select", { "aria-label": `${t("paste.other")}: ${written}`, onchange: () => trying(correct) }, options);
      return h("div", { class: `riposta-guess${sure ? "" : " doubtful"}` }, h("div", {}, said), choices.length > 0 && others);
    }
    const keep = () => {
      text.value = "";
      fill(result);
      take(document);
    };
    fill(
      result,
      notice("hint", notes),
      guesses.map(guessRow),
      notice("error", problems.map((problem) => problem.text)),
      sheet && [
        h("div", {}, button(t("paste.take"), keep, { class: "button primary" })),
        h("div", { class: "stat-block card" }, statBlock(sheet, libraryWords)),
      ],
    );
  }

  return [
    h("label", { class: "field" }, t("paste.text"), text),
    h("div", {}, slowButton(t("paste.read"), () => trying(read))),
    result,
  ];
}
