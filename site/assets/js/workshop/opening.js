/** The ways to begin: blank, from the library, from a file, from pasted text. */

import { openDialog } from "../creatures/dialog.js";
import { pick } from "../creatures/picker.js";
import { fill, h } from "../dom.js";
import { pageUrl } from "../site.js";
import { words } from "../words.js";
import { button, chooseFiles } from "./controls.js";
import { adopted, blank } from "./starts.js";

const t = await words("workshop");

/**
 * @param {object} page
 * @param {Record<string, string>} page.games
 * @param {(kept: import("./draft.js").Kept) => void} page.edit
 * @param {(sources: (File | string)[], outcome?: HTMLElement) => Promise<boolean>} page.take
 */
export function opening({ games, edit, take }) {
  /** @type {(title: string, hint: string, onclick: () => unknown, key: string) => HTMLElement} */
  const tile = (title, hint, onclick, key) =>
    h("button", { class: "workshop-tile", type: "button", "data-start": key, onclick }, h("strong", {}, title), h("span", { class: "hint" }, hint));

  async function fromLibrary() {
    const picked = await pick();
    if (picked) edit(picked.own ? { creature: picked.document, id: picked.id } : { creature: adopted(picked) });
  }

  function fromText() {
    const area = h("textarea", { class: "workshop-code", rows: 9, spellcheck: "false", autocapitalize: "off" });
    const outcome = h("div", { class: "stack", role: "status" });
    const read = async () => (await take([area.value], outcome)) && dialog.close();
    const field = h("label", { class: "field" }, t("paste.label"), area);
    const help = h("a", { href: `${pageUrl("reference/formats/")}#spreadsheet`, target: "_blank" }, t("paste.help"));
    const body = h("div", { class: "panel-body stack" }, field, button(t("paste.read"), read, "primary"), outcome, help);
    const dialog = openDialog(t("start.paste"), body);
    area.addEventListener("input", () => fill(outcome));
    area.focus();
  }

  return h(
    "div",
    { class: "workshop-tiles", role: "group", "aria-label": t("start") },
    Object.entries(games).map(([id, name]) => tile(t("new_name"), name, () => edit({ creature: blank(id) }), id)),
    tile(t("start.library"), t("start.library.hint"), fromLibrary, "library"),
    tile(t("start.file"), t("start.file.hint"), () => chooseFiles(take), "file"),
    tile(t("start.paste"), t("start.paste.hint"), fromText, "paste"),
  );
}
