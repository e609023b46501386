/**
 * What `bridge/example.py` and the `example` block give.
 *
 * @typedef {import("../draw/fighters.js").Fighter} Fighter
 * @typedef {import("../draw/lines.js").Line & { wounds?: number[], key?: string, data?: any }} Line
 *
 * @typedef {object} Example
 * @property {string} ruleset
 * @property {string} name
 * @property {string} [description]
 * @property {{ id: string }[]} fighters
 * @property {Record<string, string>} settings
 * @property {unknown[]} [script]
 * @property {"script" | "duel" | false} odds
 * @property {{ label: string } | false} compare
 * @property {string[]} [picture]
 * @property {Record<string, string>} [notes]
 * @property {boolean} [story]
 *
 * @typedef {object} Run
 * @property {Line[]} lines
 * @property {Fighter[]} start
 * @property {Fighter[]} fighters
 * @property {import("../draw/map.js").Field | null} map
 * @property {string | null} end
 * @property {{ at: number, fighters: Fighter[] }[]} [rounds] in a story
 * @property {{ text: string }[]} [problems] in place of all else, if a compared run cannot be played
 *
 * @typedef {{ run: Run, compare?: Run, inputs: import("../draw/fields.js").Field[] }} Result
 * @typedef {{ sides: string[], wins: number[], draw: number, rounds: number | null }} DuelOdds
 * @typedef {import("../draw/odds.js").ActionOdds | DuelOdds | null} Odds null is too many to count
 * @typedef {{ value: string, label: string }[]} Terrains
 */

export {};
