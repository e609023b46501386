/** The chat card. Each client draws it from the message's flags, in its own language. */

import { h } from "../../../site/assets/js/dom.js";
import { fighterCard } from "../../../site/assets/js/draw/fighters.js";
import { toldLines } from "../../../site/assets/js/draw/lines.js";
import { lang, t } from "../engine.js";
import { me } from "../vtt/socket.js";

/**
 * @typedef {object} Told
 * @property {string} title
 * @property {(import("../engine.js").Line & { secret: boolean })[]} lines the secret ones are of hidden tokens
 * @property {(import("../engine.js").Fighter & { before: number })[]} fighters those who changed
 *
 * @typedef {object} Story
 * @property {{ name: string, side: string }[]} cast
 * @property {Record<import("../engine.js").Lang, Told>} told
 *
 * @typedef {Story & { uuid: string, undone: boolean, changes: import("../vtt/documents.js").Change[] }} Card
 */

/**
 * @param {Card} card
 * @param {() => unknown} undo
 */
export function cardView({ cast, told, undone }, undo) {
  const { title, lines, fighters } = told[lang];
  const { isGM } = me();
  return h(
    "div",
    { class: `riposta-card stack${undone ? " undone" : ""}` },
    title && h("div", { class: "riposta-title" }, title),
    toldLines(
      lines.filter(({ secret }) => isGM || !secret),
      cast,
    ),
    fighters.map((one) => fighterCard(one, cast, { before: one.before })),
    undone && h("div", { class: "riposta-foot" }, h("span", { class: "badge" }, t("card.undone"))),
    !undone &&
      isGM &&
      h(
        "div",
        { class: "riposta-foot" },
        h("button", { type: "button", class: "button small", onclick: undo }, t("card.undo")),
      ),
  );
}

/**
 * The message's own content, for an exported chat log or a world without the module.
 * @param {Story} story
 */
export function cardText({ told }) {
  const { title, lines } = told[lang];
  const texts = lines.filter(({ secret }) => !secret).map((line) => withSum(line));
  const paragraphs = [title, ...texts].filter(Boolean).map((text) => h("p", {}, inert(text)));
  return new XMLSerializer().serializeToString(h("div", {}, paragraphs));
}

/** @param {any} line */
function withSum({ text, roll }) {
  return roll?.sum ? `${text} (${roll.sum})` : text;
}

/**
 * Foundry turns `[[1d6]]`, `@UUID[…]` and addresses in a message's text into rolls and links, however they
 * are escaped. An invisible word joiner breaks each.
 * @param {string} text
 */
function inert(text) {
  return text.replace(/[[@&:.](?=\S)/g, "$&\u2060");
}
