/**
 * The reader's own creatures. Each is one storage entry, so that a second tab, full storage or a
 * damaged entry costs nothing else. Only creatures that the engine has accepted belong here.
 */

import { readStored, removeStored, StorageError, storedKeys, watchStored, writeStored } from "../storage.js";

/** @typedef {{ name: string, ruleset: string, [field: string]: any }} Creature */
/** @typedef {{ id: string, creature: Creature }} Owned */

const START = "creature.";

/** @returns {Owned[]} by name, without the entries that cannot be read */
export function ownCreatures() {
  const order = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return storedIds()
    .flatMap((id) => {
      const creature = ownCreature(id);
      return creature ? [{ id, creature }] : [];
    })
    .sort((a, b) => order.compare(a.creature.name, b.creature.name));
}

/**
 * @param {string} id
 * @returns {Creature | undefined} nothing if it is gone or cannot be read
 */
export function ownCreature(id) {
  const found = read(id);
  return found instanceof StorageError ? undefined : found;
}

/** @returns {{ id: string, error: StorageError }[]} entries that are damaged, or from a newer release */
export function unreadableCreatures() {
  return storedIds().flatMap((id) => {
    const error = read(id);
    return error instanceof StorageError ? [{ id, error }] : [];
  });
}

/**
 * @param {Creature} creature
 * @param {string} [id] the entry to replace; without it, a new one, whatever the creature's name
 * @returns {string} its id
 * @throws {StorageError} leaving what was there
 */
export function saveCreature(creature, id = newId()) {
  writeStored(START + id, creature);
  return id;
}

/** @param {string} id */
export function removeCreature(id) {
  removeStored(START + id);
}

/**
 * Calls back when this tab or another saves or removes a creature; once for a whole restore.
 * @param {() => void} changed
 * @param {AbortSignal} [signal] ends the watch
 */
export function watchCreatures(changed, signal) {
  let timer = 0;
  signal?.addEventListener("abort", () => clearTimeout(timer));
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(changed);
  };
  watchStored(START, soon, signal);
}

/** Every readable creature as one file: a list of ordinary creature files, which the CLI reads too. */
export function backupText() {
  const creatures = ownCreatures().map(({ creature }) => creature);
  return `${JSON.stringify(creatures, null, 2)}\n`;
}

/**
 * Adds creatures and replaces none. One that is here already, to the letter, is not added again.
 * @param {Creature[]} creatures
 * @returns {{ added: number, known: number, left: number, error?: StorageError }} `left` did not fit
 */
export function restoreCreatures(creatures) {
  const here = ownCreatures().map(({ creature }) => fingerprint(creature));
  const result = { added: 0, known: 0, left: 0 };
  for (const creature of creatures) {
    const twin = here.indexOf(fingerprint(creature));
    try {
      if (twin < 0) saveCreature(creature);
      else here.splice(twin, 1);
      result[twin < 0 ? "added" : "known"]++;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return { ...result, left: creatures.length - result.added - result.known, error };
    }
  }
  return result;
}

/**
 * The same text for equal data, whatever the order of its keys.
 * @param {unknown} data
 */
export function fingerprint(data) {
  return JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Ordered by age, and not one that another tab could choose at the same moment. */
export function newId() {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

function storedIds() {
  return storedKeys(START).map((key) => key.slice(START.length));
}

/**
 * @param {string} id
 * @returns {Creature | StorageError | undefined}
 */
function read(id) {
  try {
    const value = readStored(START + id);
    if (value === undefined) return storedIds().includes(id) ? new StorageError("damaged") : undefined;
    if (value?.format > 1) return new StorageError("newer");
    const whole = typeof value?.name === "string" && typeof value.ruleset === "string" && value.stats;
    return whole ? value : new StorageError("damaged");
  } catch (error) {
    if (error instanceof StorageError) return error;
    throw error;
  }
}
