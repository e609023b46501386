/** Before and after: what the reader's values do to a rule's example and to a typical duel. */

import { embeddedData, fill, h } from "../dom.js";
import { percent } from "../numbers.js";
import { work } from "../odds/job.js";
import { ask, EngineError } from "../python.js";
import { ruleUrl } from "../rules.js";
import { words } from "../words.js";
import { differing } from "./game.js";
import { siteSettings, watchSiteSettings } from "./store.js";

/** @import { OddsView, SettingView } from "../engine/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Settings } from "./store.js" */
/** @typedef {{ title: string, lines: string[], hint?: string }} Effect its lines are before and after */

const t = words("yours");
const PAUSE_MS = 350;
const MOST_EXAMPLES = 3;
const EXAMPLE_SECONDS = 3;
const FIGHTS = 4000;
/** @type {Map<string, OddsView>} the duel's result, by settings */
const duels = new Map();

/**
 * "Before" is the rules in force with the author's values for these `settings`.
 * @type {(game: Game, settings: SettingView[], rule: string, signal: AbortSignal) => HTMLElement}
 */
export function effectPanel(game, settings, rule, signal) {
  const parts = [h("div"), h("div")];
  const rules = [...new Set(settings.flatMap((setting) => setting.rules))].sort((a, b) => Number(b === rule) - Number(a === rule));
  /** @type {Promise<any[]> | undefined} */
  let examples;
  let latest = new AbortController();
  signal.addEventListener("abort", () => latest.abort());
  watchSiteSettings(game.id, show, signal);
  show();
  return h("div", { class: "effects stack", role: "status" }, parts);

  async function show() {
    latest.abort();
    const { signal: turn } = (latest = new AbortController());
    const after = siteSettings(game.id);
    const before = Object.fromEntries(Object.entries(after).filter(([name]) => !settings.some((one) => one.name === name)));
    const isChanged = differing(game, before, after).length > 0;
    fill(parts[0], h("div", { class: "hint" }, t(isChanged ? "effect.working" : "effect.invite")));
    fill(parts[1]);
    if (!isChanged) return;
    await new Promise((later) => setTimeout(later, PAUSE_MS));
    try {
      const example = await onExample(await (examples ??= examplesOf(rules)), [before, after], turn);
      if (turn.aborted) return;
      fill(parts[0], example && effectView(example));
      fill(parts[1], h("div", { class: "hint" }, t("effect.working")));
      const duel = await onDuels(game.duels, [before, after], turn);
      if (!turn.aborted) fill(parts[1], duel && effectView(duel));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (!turn.aborted) fill(parts[0].querySelector(".effect") ? parts[1] : parts[0], h("div", { class: "hint" }, t("effect.failed")));
    }
  }
}

/** @param {Effect} effect */
function effectView({ title, lines: [before, after], hint }) {
  const rows = before === after ? [[t("effect.same"), after]] : [[t("effect.before"), before], [t("effect.after"), after]];
  const listed = rows.map(([when, line]) => [h("dt", {}, when), h("dd", {}, line)]);
  return h("div", { class: "effect" }, h("b", {}, title), h("dl", {}, listed), hint && h("div", { class: "hint" }, hint));
}

/** @param {string[]} rules */
async function examplesOf(rules) {
  const found = [];
  for (const rule of rules) {
    const url = ruleUrl(rule);
    if (!url || found.length >= MOST_EXAMPLES) continue;
    const html = await fetch(url).then((response) => response.text(), () => "");
    const home = new DOMParser().parseFromString(html, "text/html").querySelector(`[data-rule="${rule}"]`)?.closest("section");
    const examples = [...(home?.querySelectorAll("riposta-example") ?? [])].map((one) => embeddedData(one).example);
    found.push(...examples.filter(({ odds }) => odds));
  }
  return found.slice(0, MOST_EXAMPLES);
}

/**
 * The first example whose odds the change moves; failing that, the first.
 * @type {(examples: any[], versions: Settings[], signal: AbortSignal) => Promise<Effect | undefined>}
 */
async function onExample(examples, versions, signal) {
  /** @type {Effect | undefined} */
  let unmoved;
  for (const example of examples) {
    if (signal.aborted) break;
    const request = { example: { ...example, compare: false }, seconds: EXAMPLE_SECONDS };
    const [[before], [after]] = await Promise.all(versions.map((settings) => ask("example.odds", { ...request, settings })));
    if (!before || !after) continue;
    const title = t("effect.example", example);
    // The first part answers the example's question. Of the rest, only those that have moved are of interest.
    const moved = (/** @type {string[]} */ line, /** @type {string[]} */ other) => line.filter((part, n) => !n || !other.includes(part)).join(" · ");
    const lines = [moved(before.line, after.line), moved(after.line, before.line)];
    // The short line may leave out the very thing that has moved.
    const full = [before, after].map((odds) => ("text" in odds ? odds.text : ""));
    if (lines[0] !== lines[1]) return { title, lines };
    if (full[0] !== full[1]) return { title, lines: [unshared(full[0], full[1]), unshared(full[1], full[0])] };
    unmoved ??= { title, lines };
  }
  return unmoved;
}

/** @type {(line: string, other: string) => string} */
function unshared(line, other) {
  return line.split(" · ").filter((part) => !other.split(" · ").includes(part)).join(" · ") || "–";
}

/**
 * The first duel that the change moves; failing that, the first.
 * @type {(encounters: Record<string, any>[], versions: Settings[], signal: AbortSignal) => Promise<Effect | undefined>}
 */
async function onDuels(encounters, versions, signal) {
  /** @type {Effect | undefined} */
  let unmoved;
  for (const encounter of encounters) {
    const effect = await onDuel(encounter, versions, signal);
    if (effect.lines[0] !== effect.lines[1]) return effect;
    unmoved ??= effect;
  }
  return unmoved;
}

/**
 * What cannot be counted is fought from one seed, so a change that never comes up shows no difference.
 * @type {(encounter: Record<string, any>, versions: Settings[], signal: AbortSignal) => Promise<Effect>}
 */
async function onDuel(encounter, versions, signal) {
  const found = [];
  for (const settings of versions) {
    const key = JSON.stringify([encounter, settings]);
    const request = { encounter, settings, fights: FIGHTS, seed: 1, checked: true };
    if (!duels.has(key) && !signal.aborted) {
      const odds = await work({ question: "odds", ...request }, () => {}, signal);
      if (odds) duels.set(key, /** @type {OddsView} */ (odds));
    }
    found.push(duels.get(key) ?? []);
  }
  const hint = found.flat().every(({ exact }) => exact) ? "" : t("effect.fights", { n: FIGHTS });
  return { title: t("effect.duel"), lines: found.flat().map(duelLine), hint };
}

/** @param {OddsView} odds */
function duelLine({ sides, wins, rounds }) {
  const chances = sides.map((side, n) => `${side} ${percent(wins[n])}`);
  return [...chances, rounds && t("effect.rounds", { n: rounds })].filter(Boolean).join(" · ");
}
