/** A whole fight in a link: `table/#fight=`, then its JSON, gzipped and in URL-safe base64. No server sees it. */

import { pageUrl } from "../site.js";

const MARK = "#fight=";
/** The largest file that the engine reads. */
export const MOST_BYTES = 20_000_000;

/** @param {object} fight */
export async function linkTo(fight) {
  const packed = new Blob([JSON.stringify(fight)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return pageUrl("table/") + MARK + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function hasLinkedFight() {
  return location.hash.startsWith(MARK);
}

/** @returns {Promise<string | undefined>} the JSON in the page's address; nothing if it is cut short or garbled */
export async function linkedFight() {
  try {
    const text = atob(location.hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
    const chunks = [];
    for (let size = 0; size <= MOST_BYTES;) {
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).text();
      chunks.push(value);
      size += value.length;
    }
    return undefined;
  } catch {
    return undefined;
  }
}

/** Once the fight is kept here, a reload must go on with it rather than open the link again. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}
