/** Where the site is, and in which language this page is. */

/** The site's root, under whatever sub-path it is served. */
export const root = new URL("../../", import.meta.url);

/** Switching language loads a new document, so this never changes. */
export const lang = document.documentElement.lang === "pl" ? "pl" : "en";

/** @param {string} path a file, from the root: "schemas/creature.schema.json" */
export function siteUrl(path) {
  return new URL(path, root).href;
}

/** @param {string} path a page in the reader's language: "table/" */
export function pageUrl(path) {
  return siteUrl(lang === "en" ? path : `${lang}/${path}`);
}

/**
 * @param {string} path a JSON file, from the root
 * @returns {Promise<any>}
 */
export async function fetchJson(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}
