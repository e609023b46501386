/** Loads `NAME/element.js` and `assets/css/NAME.css` when a `<riposta-NAME>` first appears. */

import { h } from "./dom.js";
import { siteUrl } from "./site.js";

const PREFIX = "riposta-";
/** @type {string[]} */
const styles = JSON.parse(document.getElementById("element-styles")?.textContent ?? "[]");
const asked = new Set();
const sheets = new Set([...document.querySelectorAll("link")].map((link) => link.href));

export function watchElements() {
  loadElements();
  new MutationObserver(loadElements).observe(document.body, { childList: true, subtree: true });
}

/** @param {string} href resolves once the sheet applies, or has failed */
export async function loadStyle(href) {
  if (sheets.has(href)) return;
  sheets.add(href);
  await new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

function loadElements() {
  for (const { localName } of document.querySelectorAll(":not(:defined)")) {
    if (!localName.startsWith(PREFIX) || asked.has(localName)) continue;
    asked.add(localName);
    const name = localName.slice(PREFIX.length);
    if (styles.includes(name)) loadStyle(siteUrl(`assets/css/${name}.css`));
    import(`./${name}/element.js`);
  }
}
