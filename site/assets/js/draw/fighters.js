/** Fighters at a glance. */

import { h } from "../dom.js";
import { cited, host } from "./host.js";

/**
 * @typedef {{ key: string, label: string, text: string, rule: string }} Figure
 * @typedef {{ x: number, y: number, z: number, facing: number }} Place
 *
 * @typedef {object} Fighter one of a view's `fighters`
 * @property {number} who
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {number} wounds
 * @property {number} max_wounds
 * @property {string} out
 * @property {string} out_text
 * @property {Place | null} place
 * @property {number} reach
 * @property {string[]} notes
 * @property {Figure[]} conditions
 * @property {Figure[]} budget
 * @property {Figure[]} figures
 */

const COLOURS = 6;

/**
 * @param {string} side
 * @param {{ side: string }[]} fighters
 */
export function sideColour(side, fighters) {
  const sides = [...new Set(fighters.map((fighter) => fighter.side))];
  return `var(--side-${Math.max(sides.indexOf(side), 0) % COLOURS})`;
}

/**
 * @param {Pick<Fighter, "name" | "wounds" | "max_wounds">} fighter
 * @param {number} [before] earlier wounds; those lost since then are hatched
 */
export function woundBar({ name, wounds, max_wounds: most }, before = wounds) {
  const share = (/** @type {number} */ n) => `width: ${(100 * Math.min(Math.max(n, 0), most)) / (most || 1)}%`;
  const label = host.t("wounds", { name, wounds, most });
  return h(
    "span",
    { class: "wound-bar", role: "img", "aria-label": label },
    h("span", { class: "wounds-lost", style: share(before) }),
    h("span", { class: "wounds-left", style: share(wounds) }),
  );
}

/**
 * @typedef {object} CardOptions
 * @property {number} [before] as for `woundBar`
 * @property {boolean} [acting]
 * @property {boolean} [secret] leaves out every number
 * @property {("budget" | "figures")[]} [show] which figures to list beside the conditions
 * @property {import("../dom.js").Child} [tools] buttons beside the name
 *
 * @param {Fighter} fighter
 * @param {{ side: string }[]} fighters everyone, for the side's colour
 * @param {CardOptions} [options]
 */
export function fighterCard(fighter, fighters, { before, acting, secret, show = [], tools } = {}) {
  const { name, wounds, max_wounds: most, out, out_text: outText, conditions, notes } = fighter;
  const figures = secret ? [] : show.flatMap((part) => fighter[part]);
  const badges = [
    ...(out ? [h("span", { class: "badge out" }, outText)] : []),
    ...conditions.map((figure) => h("span", { class: "badge" }, worded(figure))),
    ...notes.map((note) => h("span", { class: "badge" }, note)),
    ...figures.map((figure) => h("span", { class: "figure" }, worded(figure))),
  ];
  return h(
    "div",
    {
      class: `fighter${acting ? " acting" : ""}${out ? " out" : ""}`,
      style: `--side: ${sideColour(fighter.side, fighters)}`,
      "data-fighter": fighter.id,
    },
    h(
      "div",
      { class: "fighter-head" },
      h("b", { class: "fighter-name" }, name),
      !secret && h("span", { class: "fighter-wounds", "aria-hidden": true }, h("b", {}, wounds), `/${most}`),
      tools,
    ),
    !secret && woundBar(fighter, before),
    badges.length > 0 && h("div", { class: "fighter-badges" }, badges),
  );
}

/**
 * @param {Fighter[]} fighters
 * @param {(fighter: Fighter) => CardOptions} [options]
 */
export function fighterCards(fighters, options = () => ({})) {
  // A column is wide enough for the longest word of any name.
  const letters = Math.max(0, ...fighters.flatMap(({ name }) => name.split(/[\s-]/).map((word) => word.length)));
  return h(
    "div",
    { class: "fighters", style: `--letters: ${letters}` },
    fighters.map((one) => fighterCard(one, fighters, options(one))),
  );
}

/** @param {Figure} figure */
function worded({ label, text, rule }) {
  return cited(rule, [label, text !== "" && [" ", h("b", {}, text)]]);
}
