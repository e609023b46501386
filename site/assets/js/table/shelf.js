/** The fights that this browser keeps. Each is one storage entry, so a damaged one costs no other. */

import { readStored, removeStored, StorageError, storedKeys, watchStored, writeStored } from "../storage.js";

/**
 * @typedef {object} SavedFight see `schemas/fight.schema.json`
 * @property {string} ruleset
 * @property {string} name
 * @property {string[]} party
 * @property {Record<string, Record<string, unknown>>} people
 * @property {string} dice
 * @property {number} at
 * @property {object} [end]
 * @property {{ step?: boolean, roster?: any, events?: unknown[], snapshot: any }[]} entries
 *
 * @typedef {{ fight: SavedFight, revision: string, saved: number }} Shelved `saved` is a time in milliseconds
 */

const START = "fight.";

/**
 * @param {string} id
 * @returns {Shelved | StorageError | undefined}
 */
export function shelved(id) {
  try {
    const value = readStored(START + id);
    if (value?.fight?.format > 1) return new StorageError("newer");
    return value === undefined || Array.isArray(value?.fight?.entries) ? value : new StorageError("damaged");
  } catch (error) {
    if (error instanceof StorageError) return error;
    throw error;
  }
}

/** Every kept fight, the latest first. */
export function shelvedFights() {
  const time = (/** @type {Shelved | StorageError} */ found) => ("saved" in found ? found.saved : 0);
  return storedKeys(START)
    .map((key) => key.slice(START.length))
    .flatMap((id) => [shelved(id) ?? []].flat().map((found) => ({ id, found })))
    .sort((a, b) => time(b.found) - time(a.found));
}

/**
 * @param {string} id
 * @param {Shelved} value
 * @throws {StorageError} leaving what was there
 */
export function shelve(id, value) {
  writeStored(START + id, value);
}

/** @param {string} id */
export function discard(id) {
  removeStored(START + id);
}

/**
 * @param {(id: string) => void} changed hears this tab and every other
 * @param {AbortSignal} [signal]
 */
export function watchShelf(changed, signal) {
  watchStored(START, (key) => changed(key.slice(START.length)), signal);
}

/**
 * A convenience that the Table remembers, such as which fight is open. Losing one loses no fight.
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  return unlessStorageFails(() => readStored(`table.${name}`));
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  unlessStorageFails(() => writeStored(`table.${name}`, value));
}

/** @param {() => unknown} use */
function unlessStorageFails(use) {
  try {
    return use();
  } catch (error) {
    if (error instanceof StorageError) return undefined;
    throw error;
  }
}
