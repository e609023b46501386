/** The rulings and switches that the reader has changed for the whole site, by rule set. */

import { readStored, StorageError, watchStored, writeStored } from "../storage.js";

/**
 * @param {string} ruleset
 * @returns {Record<string, string>} only what differs from the defaults
 */
export function siteSettings(ruleset) {
  try {
    const entries = Object.entries(readStored(`settings.${ruleset}`) ?? {});
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch (error) {
    if (error instanceof StorageError) return {};
    throw error;
  }
}

/**
 * @param {string} ruleset
 * @param {Record<string, string>} settings
 * @throws {StorageError}
 */
export function saveSiteSettings(ruleset, settings) {
  writeStored(`settings.${ruleset}`, settings);
}

/**
 * @param {string} ruleset
 * @param {() => void} changed
 * @param {AbortSignal} [signal]
 */
export function watchSiteSettings(ruleset, changed, signal) {
  watchStored(`settings.${ruleset}`, changed, signal);
}
