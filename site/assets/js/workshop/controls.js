/** The small pieces that the workshop's views share. */

import { h } from "../dom.js";
import { StorageError } from "../storage.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] classes such as "primary"
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function button(label, onclick, look = "", attributes = {}) {
  return h("button", { class: `button ${look}`, type: "button", onclick, ...attributes }, label);
}

/** @param {import("../dom.js").Children} lines */
export function notice(...lines) {
  return h("div", { class: "notice workshop-notice" }, lines);
}

/** @param {unknown} error */
export function storageNotice(error) {
  if (!(error instanceof StorageError)) throw error;
  return h("div", { class: "notice error", role: "alert" }, error.message);
}

/** @param {(files: File[]) => unknown} chosen */
export function chooseFiles(chosen) {
  const input = h("input", { type: "file", multiple: true, onchange: () => chosen([...(input.files ?? [])]) });
  input.click();
}
