/** The library in the reader's language, from an index written at build time: no Python is needed. */

import { fetchJson, lang } from "../site.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} ruleset
 * @property {"creature" | "weapon" | "armour" | "encounter"} kind
 * @property {string} keywords its name in every language, and its tags
 * @property {import("./store.js").Creature} document
 *
 * @typedef {{ rulesets: Record<string, string>, entries: Entry[] }} Library games' names by id; entries by name
 */

/** @type {Promise<Library> | undefined} */
let loading;

export function library() {
  loading ??= fetchJson(`assets/library/${lang}.json`).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} id */
export async function libraryEntry(id) {
  return (await library()).entries.find((entry) => entry.id === id);
}

/**
 * Whether the text has every word of the query, whatever its case and accents.
 * @param {string} text
 * @param {string} query
 */
export function matches(text, query) {
  const folded = fold(text);
  return fold(query)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

/** @param {string} text */
export function fold(text) {
  return text.toLowerCase().replaceAll("ł", "l").normalize("NFKD").replace(/\p{M}/gu, "");
}
