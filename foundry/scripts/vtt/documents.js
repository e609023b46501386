/** Writes to the world: all of a set of changes, or none. */

import { Notice } from "../notice.js";
import { same } from "../nulls.js";

/**
 * @typedef {Record<string, any>} Values by path; an actor's `statuses` are its icons, each on or off
 * @typedef {{ uuid: string, before: Values, after: Values }} Change
 */

// What the rules read must be as it was. Places, icons and the tracker's marks may have been moved by hand.
const GUARDED = /^(system|flags)\./;

/**
 * A document's present values at the paths of `wanted`.
 * @param {string} uuid
 * @param {Values} wanted
 * @returns {Values}
 */
export function valuesOf(uuid, wanted) {
  const document = documentAt(uuid);
  const source = document.toObject();
  const read = (/** @type {string} */ path) => {
    if (path !== "statuses" || !("statuses" in document)) return foundry.utils.getProperty(source, path) ?? null;
    return Object.fromEntries(Object.keys(wanted.statuses).map((id) => [id, document.statuses.has(id)]));
  };
  return Object.fromEntries(Object.keys(wanted).map((path) => [path, read(path)]));
}

/**
 * Makes the changes, then runs `finish`. If any of it fails, what was written is put back.
 * @param {Change[]} changes
 * @param {() => Promise<unknown>} [finish]
 */
export async function applyAll(changes, finish) {
  const present = changes.map(({ uuid, before }) => valuesOf(uuid, before));
  for (const [index, { before }] of changes.entries()) {
    const moved = (/** @type {string} */ path) => GUARDED.test(path) && !same(before[path], present[index][path]);
    if (Object.keys(before).some(moved)) throw new Notice("changed");
  }
  let begun = 0;
  try {
    for (const { uuid, after } of changes) {
      begun++;
      await write(uuid, after);
    }
    await finish?.();
  } catch (error) {
    const lost = [];
    for (const [index, { uuid }] of changes.slice(0, begun).entries()) {
      await write(uuid, present[index]).catch((cause) => cause.key === "deleted" || lost.push(cause));
    }
    throw new Notice(lost.length ? "half" : "unsaved", { detail: error instanceof Error ? error.message : error });
  }
}

/** @param {Actor.CreateData[]} actors */
export async function createActors(actors) {
  return (await CONFIG.Actor.documentClass.createDocuments(actors)).length;
}

/**
 * @param {string} uuid
 * @param {Values} wanted
 */
async function write(uuid, { statuses = {}, ...values }) {
  const document = documentAt(uuid);
  const differs = () => Object.entries(valuesOf(uuid, values)).some(([path, held]) => !same(held, values[path]));
  if (differs()) await document.update(structuredClone(values));
  // Another module's hook may refuse an update without a word. A wall may stop a token, which is no failure.
  if (Object.keys(values).some((path) => GUARDED.test(path)) && differs()) throw new Error(uuid);
  if (!("statuses" in document)) return;
  for (const [id, active] of Object.entries(statuses)) {
    const known = CONFIG.statusEffects.some((effect) => effect.id === id);
    if (known && document.statuses.has(id) !== active) await document.toggleStatusEffect(id, { active });
  }
}

/** @param {string} uuid */
export function documentAt(uuid) {
  const document = foundry.utils.fromUuidSync(/** @type {`Actor.${string}`} */ (uuid), { strict: false });
  if (!(document instanceof foundry.abstract.Document)) throw new Notice("deleted");
  return /** @type {Actor.Implementation | TokenDocument.Implementation} */ (document);
}
