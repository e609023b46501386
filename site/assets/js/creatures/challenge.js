/** "Fight": asks for a foe and opens the Table with both. */

import { openTable } from "../table/handover.js";
import { words } from "../words.js";
import { pick } from "./picker.js";

const t = await words("library");

/** @param {import("./store.js").Creature} creature */
export async function challenge(creature) {
  const foe = await pick({ ruleset: creature.ruleset, title: t("pick.foe", { name: creature.name }) });
  if (foe) await openTable({ creatures: [creature, foe.document] });
}
