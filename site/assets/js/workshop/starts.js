/** What a new creature starts from. */

import { starter } from "../form/schema.js";
import { fetchJson } from "../site.js";
import { words } from "../words.js";

/** @typedef {import("../creatures/store.js").Creature} Creature */

const t = await words("workshop");

/** @type {{ schemas: Record<string, import("../form/schema.js").Schema>, max_bytes: number }} */
export const { schemas, max_bytes: maxBytes } = await fetchJson("assets/library/workshop.json");

/** The creature's list that holds each kind of gear. */
export const GEAR = /** @type {const} */ ({ weapon: "weapons", armour: "armour" });

/** @param {any} value */
export function isEditable(value) {
  return typeof value?.ruleset === "string" && Object.hasOwn(schemas, value.ruleset);
}

/**
 * Valid as it stands, so that the reader changes only what matters.
 * @param {string} ruleset
 * @returns {Creature}
 */
export function blank(ruleset) {
  return { format: 1, ruleset, name: t("new_name"), ...starter(schemas[ruleset]) };
}

/**
 * A weapon or armour file as an item of a creature's list.
 * @param {Creature} gear
 */
export function carried(gear) {
  return without(gear, ["$schema", "format", "ruleset", "kind"]);
}

/**
 * @param {"weapon" | "armour"} kind
 * @param {Creature} gear
 * @returns {Creature}
 */
export function blankWith(kind, gear) {
  return { ...blank(gear.ruleset), [GEAR[kind]]: [carried(gear)] };
}

/**
 * The reader's copy of a library entry is theirs, so it drops our label; gear drops its catalogue text too.
 * @param {{ document: Creature }} entry
 */
export function adopted({ document }) {
  return without(document, document.stats ? ["source"] : ["source", "description", "tags"]);
}

/** @type {(document: Creature, keys: string[]) => Creature} */
function without(document, keys) {
  return /** @type {Creature} */ (Object.fromEntries(Object.entries(document).filter(([key]) => !keys.includes(key))));
}
