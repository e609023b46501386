/** The moments of an exchange as people read them, with what players are not to see marked or left out. */

import { same } from "../nulls.js";

/** @typedef {import("../engine.js").Lang} Lang */
/** @typedef {import("../engine.js").Moment} Moment */
/** @typedef {import("../vtt/scene.js").Stage} Stage */

/** @type {Lang[]} */
const LANGUAGES = ["en", "pl"];

/**
 * @param {Stage} stage
 * @param {string} id a token's
 */
export function isHidden({ pieces }, id) {
  return pieces.some((piece) => piece.id === id && (piece.token.hidden || piece.combatant?.hidden));
}

/**
 * @param {Stage} stage
 * @param {Moment[]} moments
 * @param {number} [titled] the moment whose action names the story
 * @returns {import("../views/card.js").Story}
 */
export function storyOf(stage, moments, titled = 0) {
  const [first, last] = [moments[0], moments[moments.length - 1]];
  const { cast } = last;
  const { namesHidden, hidden } = secrets(stage, last);
  const told = inEach((lang) => ({
    title: moments[titled].told[lang].title,
    lines: moments
      .flatMap((moment) => moment.told[lang].lines)
      .map((line) => ({ ...line, secret: hidden(line.who) || namesHidden(line.text) })),
    fighters: last.told[lang].fighters.flatMap((now, who) => {
      const then = first.told[lang].fighters[who];
      const changed = !same([now.wounds, now.out, now.conditions], [then.wounds, then.out, then.conditions]);
      return changed && !hidden(who) ? [{ ...now, before: then.wounds }] : [];
    }),
  }));
  return { cast, told };
}

/**
 * The pending choice, in each language.
 * @param {Stage} stage
 * @param {Moment[]} moments
 * @param {{ secrets: boolean, lines: boolean }} shown
 * @returns {Record<Lang, import("../views/choice.js").Prompt>}
 */
export function promptOf(stage, moments, shown) {
  const last = moments[moments.length - 1];
  const { cast, told } = storyOf(stage, moments);
  const { namesHidden, hidden } = secrets(stage, last);
  /** @param {import("../views/choice.js").Offer} offer */
  const withoutHidden = (offer) => {
    const fields = offer.fields.map((field) => ({
      ...field,
      options: field.options?.filter(({ label }) => !namesHidden(label)),
    }));
    return hidden(offer.target) || namesHidden(offer.label) ? [] : [{ ...offer, fields }];
  };
  return inEach((lang) => {
    const { question, fighters } = last.told[lang];
    const lines = told[lang].lines.filter(({ secret }) => shown.lines && (shown.secrets || !secret));
    const offers =
      shown.secrets || question.topic !== "turn" ? question.offers : question.offers.flatMap(withoutHidden);
    return { question: { ...question, offers }, cast, lines, fighter: fighters[question.who] };
  });
}

/**
 * @param {Stage} stage
 * @param {Moment} moment
 */
function secrets(stage, { cast }) {
  const hidden = (/** @type {number | null | undefined} */ who) => who != null && isHidden(stage, cast[who].token);
  const seen = cast.filter((_, who) => !hidden(who)).map(({ name }) => name);
  // A name that somebody in plain sight also has gives nothing away.
  const names = cast.map(({ name }) => name).filter((name) => !seen.some((other) => other.includes(name)));
  return { hidden, namesHidden: (/** @type {string} */ text) => names.some((name) => text.includes(name)) };
}

/**
 * @template Told
 * @param {(lang: Lang) => Told} tell
 */
function inEach(tell) {
  return /** @type {Record<Lang, Told>} */ (Object.fromEntries(LANGUAGES.map((lang) => [lang, tell(lang)])));
}
