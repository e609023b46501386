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
  const moved = changes.flatMap(({ uuid, before }) => differing(uuid, before));
  if (moved.some((path) => GUARDED.test(path))) throw new Notice("changed");
  try {
    for (const { uuid, after } of changes) await write(uuid, after);
    await finish?.();
  } catch (error) {
    const detail = error instanceof Error ? error.message : error;
    await takeBack(changes).catch(() => Promise.reject(new Notice("half", { detail })));
    throw new Notice("unsaved", { detail });
  }
}

/**
 * Reverses those of the changes that were made, and that nobody has written over since.
 * @param {Change[]} changes
 */
export async function takeBack(changes) {
  for (const { uuid, before, after } of changes) {
    if (findDocument(uuid) && !differing(uuid, after).some((path) => GUARDED.test(path))) await write(uuid, before);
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
  if (differing(uuid, values).length) await document.update(structuredClone(values));
  // Another module's hook may refuse an update without a word. A wall may stop a token, which is no failure.
  if (differing(uuid, values).some((path) => GUARDED.test(path))) throw new Error(uuid);
  if (!("statuses" in document)) return;
  for (const [id, active] of Object.entries(statuses)) {
    const known = CONFIG.statusEffects.some((effect) => effect.id === id);
    if (known && document.statuses.has(id) !== active) await document.toggleStatusEffect(id, { active });
  }
}

/**
 * @param {string} uuid
 * @param {Values} values
 */
function differing(uuid, values) {
  const held = valuesOf(uuid, values);
  return Object.keys(values).filter((path) => !same(held[path], values[path]));
}

/** @param {string} uuid */
export function documentAt(uuid) {
  const document = findDocument(uuid);
  if (!document) throw new Notice("deleted");
  return document;
}

/** @param {string} uuid */
function findDocument(uuid) {
  const document = foundry.utils.fromUuidSync(/** @type {`Actor.${string}`} */ (uuid), { strict: false });
  if (!(document instanceof foundry.abstract.Document)) return null;
  return /** @type {Actor.Implementation | TokenDocument.Implementation} */ (document);
}
