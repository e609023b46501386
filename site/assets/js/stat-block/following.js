/** Keeps a printed stat block in step with the rules in force. */

import { authorsFold, derivedPart, statFigures } from "../creatures/stat-block.js";
import { ask, EngineError } from "../python.js";
import { keepAnswer, keptAnswer } from "../settings/answers.js";
import { isAsPrinted, printedSettings, sameSettings, siteSettings } from "../settings/store.js";
import { lang } from "../site.js";
import { words } from "../words.js";

/** @import { RuledBlock } from "../engine/types.js" */

const t = words("library");
/** @type {Map<string, Promise<Record<string, RuledBlock>>>} */
const asked = new Map();

/**
 * @param {HTMLElement} block
 * @returns {() => Promise<void>} draws it again. If the engine cannot, the printed figures stay.
 */
export function follower(block) {
  /** @type {Element | undefined} its figures as they were built */
  let printed;
  return async () => {
    const { id = "", ruleset = "" } = block.dataset;
    const settings = siteSettings(ruleset);
    const kept = isAsPrinted(ruleset) ? { answer: {}, isFresh: true } : keptAnswer(`blocks.${ruleset}.${lang}`, settings);
    if (kept) draw(kept.answer[id]);
    if (kept?.isFresh) return;
    block.setAttribute("aria-busy", String(!kept));
    const blocks = await workOut(ruleset, settings);
    if (sameSettings(settings, siteSettings(ruleset))) draw(blocks[id]);
  };

  /** @param {RuledBlock} [changed] */
  function draw(changed) {
    block.removeAttribute("aria-busy");
    if (!changed && !printed) return;
    const shown = block.querySelector(".stat-figures");
    if (!shown) return;
    const figures = /** @type {Element} */ ((printed ??= shown).cloneNode(true));
    if (changed?.derived) {
      const part = figures.querySelector("[data-part=attacks]") ? "attacks" : "protection";
      for (const stale of figures.querySelectorAll(`[data-part=${part}], .stat-authors`)) stale.remove();
      if (changed.derived.length) figures.querySelector("[data-part=bearers]")?.before(derivedPart(part, changed.derived, t));
      figures.append(authorsFold(changed.authors, t) ?? "");
    }
    shown.replaceWith(changed?.sheet ? statFigures(changed.sheet, t) : figures);
  }
}

/** @type {(ruleset: string, settings: Record<string, string>) => Promise<Record<string, RuledBlock>>} */
function workOut(ruleset, settings) {
  const key = JSON.stringify([ruleset, settings]);
  const attempt = async () => {
    try {
      const blocks = await ask("book.stat_blocks", { ruleset, settings, printed: printedSettings(ruleset) });
      keepAnswer(`blocks.${ruleset}.${lang}`, settings, blocks);
      return blocks;
    } catch (error) {
      if (error instanceof EngineError) return {};
      throw error;
    } finally {
      asked.delete(key);
    }
  };
  const answer = asked.get(key) ?? attempt();
  asked.set(key, answer);
  return answer;
}
