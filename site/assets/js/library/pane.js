/** Where the open entry's stat block goes: beside the list or, if there is no room, in a dialog over it. */

import { openDialog } from "../creatures/dialog.js";
import { fill, h } from "../dom.js";
import { failureNotice } from "../python.js";
import { blockOf, notLoaded } from "./blocks.js";
import { t } from "./parts.js";

/** @import { Entry } from "./entries.js" */

export class Pane {
  #body = h("div", { class: "library-block" });
  element = h("section", { class: "library-pane", tabindex: 0, "aria-label": t("block") });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {Entry | undefined} */
  #entry;
  #closed;

  /** @param {() => void} closed called when the reader closes the dialog */
  constructor(closed) {
    this.#closed = closed;
  }

  /** The styles decide. */
  get isBeside() {
    return this.element.offsetParent !== null;
  }

  /** @type {(entry?: Entry, title?: string) => void} */
  show(entry, title = "") {
    if (entry && !this.isBeside) {
      this.#dialog ??= this.#openDialog(title);
      // A link in one entry may lead to another kind.
      this.#dialog.querySelector("h2")?.replaceChildren(title);
    } else {
      const dialog = this.#dialog;
      this.#dialog = undefined;
      dialog?.close();
      if (this.#body.parentElement !== this.element) fill(this.element, this.#body);
    }
    if (entry !== this.#entry) this.#load(entry);
  }

  /** @param {string} title */
  #openDialog(title) {
    const dialog = openDialog(title, h("div", { class: "panel-body", tabindex: 0 }, this.#body));
    dialog.classList.add("library-dialog");
    dialog.addEventListener("close", () => {
      if (this.#dialog !== dialog) return;
      this.#dialog = undefined;
      this.#closed();
    });
    return dialog;
  }

  /** @param {Entry} [entry] */
  async #load(entry) {
    const isOther = entry?.id !== this.#entry?.id;
    this.#entry = entry;
    if (isOther) fill(this.#body, entry?.own && h("p", { class: "hint", role: "status" }, t("working")));
    if (!entry) return;
    const block = await blockOf(entry).catch((error) => failureNotice(error, () => this.#load(entry)));
    if (entry !== this.#entry) return;
    fill(this.#body, block ?? notLoaded());
    if (!block) this.#entry = undefined;
  }
}
