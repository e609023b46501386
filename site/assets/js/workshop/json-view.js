/** The creature as its file, for those who like to see it. What is typed here counts once it is valid. */

import { fill, h, uniqueId } from "../dom.js";
import { ask, failureNotice } from "../python.js";
import { words } from "../words.js";
import { notice } from "./controls.js";
import { rulesInForce } from "./starts.js";

/** @typedef {import("../collection/store.js").Creature} Creature */

const t = words("workshop");
const PAUSE_MS = 400;

/**
 * @param {string} kind
 * @param {(creature: Creature) => void} accepted
 */
export function jsonView(kind, accepted) {
  const outcome = h("div", { id: uniqueId(), role: "status" });
  const attributes = { rows: 18, spellcheck: "false", autocapitalize: "off", "aria-describedby": outcome.id };
  const area = h("textarea", { ...attributes, class: "workshop-code", "aria-label": t("json.label"), oninput });
  const element = h("details", { class: "fold workshop-json" }, h("summary", {}, t("json")), area, outcome);
  let timer = 0;

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(read, PAUSE_MS);
  }

  async function read() {
    const text = area.value;
    try {
      const { documents, notes } = await ask("files.read", { text, settings: rulesInForce() });
      if (text !== area.value) return;
      if (documents.length !== 1 || documents[0].kind !== kind) return report(true, notice(t("json.one")));
      report(false, notes.map((note) => notice(note)));
      accepted(/** @type {Creature} */ (documents[0].document));
    } catch (error) {
      if (text === area.value) report(true, failureNotice(error, read));
    }
  }

  /** @type {(wrong: boolean, message?: import("../dom.js").Child) => void} */
  function report(wrong, message) {
    area.ariaInvalid = wrong ? "true" : null;
    fill(outcome, message);
  }

  /** @param {Creature} creature */
  function show(creature) {
    clearTimeout(timer);
    area.value = JSON.stringify(creature, null, 2);
    report(false);
  }

  return { element, show };
}
