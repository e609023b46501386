/** Settings in a page's address: `#format=1&set.criticals=off`. */

const FORMAT = "1";
const PREFIX = "set.";

/** @param {Record<string, string>} settings */
export function settingsLink(settings) {
  const pairs = Object.entries(settings).map(([name, value]) => [PREFIX + name, value]);
  return `${location.origin}${location.pathname}#${new URLSearchParams([["format", FORMAT], ...pairs])}`;
}

/** @returns {Record<string, string> | null | undefined} null if they cannot be read, nothing if there are none */
export function linkedSettings() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("format")) return undefined;
  if (fields.get("format") !== FORMAT) return null;
  const pairs = [...fields].filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(pairs.map(([key, value]) => [key.slice(PREFIX.length), value]));
}
