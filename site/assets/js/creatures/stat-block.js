/** A creature's stat block, from the engine's sheet. `publish/blocks/stat_block.py` writes the same markup. */

import { h } from "../dom.js";
import { bodyFigure } from "../draw/body.js";
import { faceToken } from "../draw/face.js";
import { cited } from "../draw/host.js";

/** @import { FigureView, LimbView, SheetView } from "../engine/types.js" */
/** @typedef {import("../words.js").Words<"library">} Words */

/**
 * All that goes inside an element of the class `stat-block`. Its styles are in `stat-block.css`.
 * @param {SheetView} sheet
 * @param {Words} t
 */
export function statBlock(sheet, t) {
  const name = h("h3", { class: "stat-name" }, sheet.name);
  const career = sheet.career && h("p", { class: "stat-career" }, sheet.career);
  return [
    h("div", { class: "stat-head" }, faceToken(sheet.face), h("div", {}, name, career)),
    sheet.description && h("p", { class: "stat-about" }, sheet.description),
    statFigures(sheet, t),
  ];
}

/**
 * What stands below the description.
 * @param {SheetView} sheet
 * @param {Words} t
 */
export function statFigures(sheet, t) {
  const stats = sheet.stats.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)));
  const { derived, attacks, worn, traits, effects, other_skills, trappings, notes } = sheet;
  const parts = Object.entries({ derived, attacks, protection: worn, traits, effects }).map(([part, held]) => [
    part,
    held.map(figure),
  ]);
  return h(
    "div",
    { class: "stat-figures" },
    h("p", { class: "stat-wounds" }, t(`wounds.${sheet.ruleset}`), " ", h("b", {}, sheet.wounds)),
    h("dl", { class: "stat-row" }, stats),
    sheet.body.length > 0 && armour(sheet.body, t),
    rows("stat-parts", Object.fromEntries(parts), t),
    authorsFold(sheet.authors, t),
    rows("stat-extras", { other_skills: other_skills.join(", "), trappings: trappings.join(", "), notes }, t),
  );
}

/**
 * What the rules derive from a weapon or a piece of armour.
 * @type {(part: string, derived: FigureView[], t: Words) => HTMLElement}
 */
export function derivedPart(part, derived, t) {
  return h("div", { "data-part": part }, h("dt", {}, t("part.derived")), h("dd", {}, derived.map(figure)));
}

/**
 * The author's figures, where the reader's rules give others.
 * @type {(usual: FigureView[] | undefined, t: Words) => HTMLElement | null}
 */
export function authorsFold(usual, t) {
  if (!usual?.length) return null;
  const listed = h("div", {}, t("authors.all"), " ", usual.map(figure));
  return h("details", { class: "fold stat-authors" }, h("summary", {}, h("span", {}, t("authors"))), listed);
}

/**
 * @param {string} style
 * @param {Record<string, string | Node[]>} parts those that are empty are left out
 * @param {Words} t
 */
function rows(style, parts, t) {
  const listed = Object.entries(parts)
    .filter(([, content]) => content.length)
    .map(([part, content]) => h("div", { "data-part": part }, h("dt", {}, t(`part.${part}`)), h("dd", {}, content)));
  return listed.length > 0 && h("dl", { class: style }, listed);
}

/** @type {(limbs: LimbView[], t: Words) => HTMLElement} */
function armour(limbs, t) {
  const [right, left] = ["right", "left"].map((side) => h("span", { "aria-hidden": true }, t(`body.${side}`)));
  const caption = h("div", {}, right, cited(limbs[0].figure.rule, t("part.protection")), left);
  return h("div", { class: "stat-armour" }, bodyFigure(limbs), caption);
}

/** @param {FigureView} figure */
function figure({ key, label, text, rule, changed }) {
  const marks = { "data-figure": key, "data-changed": Boolean(changed) && "", title: changed };
  return h("span", marks, cited(rule, label), text && [" ", h("b", {}, text)]);
}
