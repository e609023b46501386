/** World settings: the module's own two, then every ruling and switch. */

import { games } from "../definitions.js";

export function registerSettings() {
  game.settings.register("riposta", "journal", { scope: "world", config: false, type: String, default: "" });
  register("positions", ["facing", "places", "none"]);
  register("tactics", false);
  for (const { id, settings } of games) {
    for (const { name, values, switch: isSwitch } of settings) {
      register(`${id}-${name}`, isSwitch ? values[0] === "on" : values);
    }
  }
}

/** How much the rules take from the scene: places and `facing`, only `places`, or `none`. */
export function positions() {
  return game.settings.get("riposta", "positions");
}

/** Whether the GM's creatures answer by their tactics, unasked. */
export function tacticsAnswer() {
  return game.settings.get("riposta", "tactics");
}

/** @returns {{ changes: import("./documents.js").Change[], card?: string } | null} see referee/journal.js */
export function readJournal() {
  const text = game.settings.get("riposta", "journal");
  return text ? JSON.parse(decodeURIComponent(text)) : null;
}

/** @param {object | null} entry */
export async function writeJournal(entry) {
  // Encoded, so that Foundry does not take the text for JSON of its own.
  await game.settings.set("riposta", "journal", entry ? encodeURIComponent(JSON.stringify(entry)) : "");
}

/** The rulings and switches in force, by game. */
export function rulings() {
  const chosen = (/** @type {import("../definitions.js").Game} */ { id, settings }) =>
    Object.fromEntries(settings.map(({ name }) => [name, game.settings.get("riposta", known(`${id}-${name}`))]));
  return Object.fromEntries(games.map((one) => [one.id, chosen(one)]));
}

/**
 * @param {string} key
 * @param {boolean | string[]} values a checkbox's default, or the choices with the default first
 */
function register(key, values) {
  const words = `RIPOSTA.settings.${key}`;
  const common = /** @type {const} */ ({ name: `${words}.name`, hint: `${words}.hint`, scope: "world", config: true });
  if (typeof values === "boolean") {
    game.settings.register("riposta", /** @type {"tactics"} */ (key), { ...common, type: Boolean, default: values });
  } else {
    const choices = Object.fromEntries(values.map((value) => [value, `${words}.choices.${value}`]));
    game.settings.register("riposta", known(key), { ...common, type: String, choices, default: values[0] });
  }
}

/** @param {string} key a game's setting, which the types cannot list, as the build finds it */
function known(key) {
  return /** @type {"positions"} */ (key);
}
