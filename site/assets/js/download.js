import { h } from "./dom.js";

/**
 * Hands the reader a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
