/** The GM's client asks a token's owner for a choice or for dice. If they leave or tarry, the GM stands in. */

import { h } from "../../../site/assets/js/dom.js";
import { lang, t } from "../engine.js";
import { Notice } from "../notice.js";
import { showChoice } from "../views/choice.js";
import { rollDice } from "../vtt/chat.js";
import { connect, me } from "../vtt/socket.js";
import { showWindow } from "../vtt/windows.js";

/** @typedef {import("../vtt/socket.js").Person} Person */

const PATIENCE_MS = 3000;
let open = new AbortController();
/** @type {Person | undefined} whose choice holds everything up */
export let deciding;

/** The owner's side. Only a GM may ask. */
export const prompts = {
  choose: fromGM(async ({ told, refusal }) => {
    open = new AbortController();
    const answer = await showChoice(told[lang], refusal, open.signal);
    return answer && { ...answer, lang };
  }),
  roll: fromGM(({ sides }) => rollDice(sides)),
  withdraw: fromGM(() => open.abort()),
};

/**
 * @param {Person} owner
 * @param {(who: Person) => object} prompt
 * @returns {Promise<{ action?: object, lang: import("../engine.js").Lang }>} with no action, the tactic decides
 */
export function askChoice(owner, prompt) {
  deciding = owner;
  return askOwner(owner, "choose", prompt).finally(() => (deciding = undefined));
}

/**
 * @param {Person} owner
 * @param {number[]} sides
 * @returns {Promise<number[]>}
 */
export function askDice(owner, sides) {
  return askOwner(owner, "roll", () => ({ sides }));
}

/**
 * @param {Person} owner
 * @param {string} name
 * @param {(who: Person) => object} data
 */
async function askOwner(owner, name, data) {
  const theirs = owner.id === me().id ? undefined : await askOther(owner, name, data(owner));
  const answer = theirs ?? (await (await connect(me()))(name, data(me())));
  if (!answer) throw new Notice("cancelled");
  return answer;
}

/**
 * @param {Person} owner
 * @param {string} name
 * @param {object} data
 * @returns {Promise<any>} nothing if they close the window or leave, or the GM stops waiting
 */
async function askOther(owner, name, data) {
  const line = await connect(owner).catch(() => null);
  if (!line) return;
  const over = new AbortController();
  const impatience = new Promise((resolve) => {
    const timer = setTimeout(async () => {
      await showWindow("Riposta", (answer) => waitingView(owner, answer), over.signal);
      if (!over.signal.aborted) line("withdraw").catch(() => {});
      resolve(undefined);
    }, PATIENCE_MS);
    over.signal.onabort = () => clearTimeout(timer);
  });
  return Promise.race([line(name, data).catch(() => {}), impatience]).finally(() => over.abort());
}

/**
 * @param {Person} owner
 * @param {(standIn: true) => void} answer
 */
function waitingView({ name }, answer) {
  return h(
    "div",
    { class: "stack", role: "status" },
    h("div", {}, t("waiting.for", { name })),
    h("div", {}, h("button", { type: "button", class: "button", onclick: () => answer(true) }, t("waiting.stand_in"))),
  );
}

/**
 * @param {(data: any) => unknown} handler
 * @returns {import("../vtt/socket.js").Handler}
 */
function fromGM(handler) {
  return (data, sender) => {
    if (!sender.isGM) throw new Notice("gm_only");
    return handler(data);
  };
}
