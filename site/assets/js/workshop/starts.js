/** What a new creature, weapon or piece of armour starts from, and what the engine makes of it. */

import { starter } from "../form/schema.js";
import { ask } from "../python.js";
import { siteSettings } from "../settings/store.js";
import { fetchJson, neededData } from "../site.js";
import { words } from "../words.js";

/** @typedef {import("../collection/store.js").Creature} Creature */
/** @typedef {import("../engine/types.js").CheckedCreature} Verdict */
/** @typedef {"creature" | "weapon" | "armour"} Kind */

const t = words("workshop");

/** @type {{ schemas: Record<string, import("../form/schema.js").Schema>, max_bytes: number }} */
export const formats = neededData(() => fetchJson("assets/library/workshop.json"));

/** The creature's list that holds each kind of gear. */
export const GEAR = /** @type {const} */ ({ weapon: "weapons", armour: "armour" });

/** The reader's rules by game, which `Sword +1` is read against. */
export function rulesInForce() {
  return Object.fromEntries(Object.keys(formats.schemas).map((ruleset) => [ruleset, siteSettings(ruleset)]));
}

/** @param {any} value */
export function isEditable(value) {
  return typeof value?.ruleset === "string" && Object.hasOwn(formats.schemas, value.ruleset);
}

/** @type {(kind: Kind, ruleset: string) => import("../form/schema.js").Schema} */
export function schemaOf(kind, ruleset) {
  const schema = formats.schemas[ruleset];
  return kind === "creature" ? schema : schema.properties[GEAR[kind]].items;
}

/**
 * Valid as it stands, so that the reader changes only what matters.
 * @param {string} ruleset
 * @param {Kind} [kind]
 * @returns {Creature}
 */
export function blank(ruleset, kind = "creature") {
  const named = kind === "creature" ? { name: t("new_name") } : { kind, name: t(`new.${kind}`) };
  return { format: 1, ruleset, ...named, ...starter(schemaOf(kind, ruleset)) };
}

/**
 * A weapon or armour file as an item of a creature's list.
 * @param {Creature} gear
 */
export function carried(gear) {
  return without(gear, ["$schema", "format", "ruleset", "kind"]);
}

/**
 * An ordinary person with this gear.
 * @param {"weapon" | "armour"} kind
 * @param {Creature} gear
 * @returns {Creature}
 */
export function bearer(kind, gear) {
  return { ...blank(gear.ruleset), name: t("bearer"), [GEAR[kind]]: [carried(gear)] };
}

/**
 * The problems or the stat block. Gear is judged on its bearer.
 * @param {Kind} kind
 * @param {Creature} document
 * @returns {Promise<Verdict>}
 */
export async function judge(kind, document) {
  const creature = kind === "creature" ? document : bearer(kind, document);
  const { problems, sheet } = await ask("library.check", { creature, settings: siteSettings(document.ruleset) });
  const own = (/** @type {string} */ field) => (kind === "creature" ? field : field.replace(/^\w+(\[0\]\.?)?/, ""));
  return { problems: problems.map((problem) => ({ ...problem, field: own(problem.field) })), sheet };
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
