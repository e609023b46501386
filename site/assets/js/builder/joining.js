/** The draft, the party and the reader's rules, put together as they are now. */

import { get } from "../collection/store.js";
import { fold } from "../creatures/library.js";
import { meet } from "../party/store.js";
import { ask } from "../python.js";
import { siteSettings } from "../settings/store.js";
import { encounterOf, sideNames } from "./draft.js";

/** @import { At, Draft, Listed } from "./draft.js" */
/**
 * @typedef {object} Beside
 * @property {string | undefined} side the players'
 * @property {string[]} sides all that are the players'
 * @property {string} [party] its id, if it has come
 * @property {(Listed | undefined)[]} rows by entry of the `encounter`; nothing for one of the party
 * @property {boolean[]} steered by entry, whether a person does
 *
 * @typedef {import("../engine/types.js").Preview & Beside} Joined
 */

/**
 * @type {(draft: Draft, party?: string) => Promise<Joined | undefined>} nothing if there is nobody
 * @throws {import("../python.js").EngineError}
 */
export async function join(given, party) {
  const draft = party ? await makingWay(given, party) : given;
  const { encounter, rows } = encounterOf(draft);
  encounter.settings = { ...siteSettings(draft.ruleset), ...draft.settings };
  const met = await meet(encounter, party);
  if (!met && !rows.length) return undefined;
  const preview = await ask("builder.preview", { encounter: met?.encounter ?? encounter });
  const origins = met ? met.entries.map((n) => (n === null ? undefined : rows[n])) : rows;
  const marked = sideNames(draft).filter((_, n) => draft.sides[n].party);
  return {
    ...preview,
    side: met?.side ?? marked[0],
    sides: [...new Set([...(met ? [met.side] : []), ...marked])],
    party: met && party,
    rows: origins,
    steered: origins.map((row, n) => Boolean(row ? row.person : met?.people.includes(preview.encounter.fighters[n].id))),
  };
}

/**
 * The side that a party takes goes by its name, if no other does. A stand-in who has been deleted is not missed.
 * @type {(draft: Draft, party: string) => Promise<Draft>}
 */
async function makingWay(draft, party) {
  const name = (await get("party", party))?.value.name;
  const taken = draft.sides.find((side) => side.party);
  if (!name || !taken) return draft;
  const isFree = sideNames(draft).every((other) => fold(other) !== fold(name));
  const theirs = { ...taken, name: isFree ? name : taken.name, fighters: taken.fighters.filter(({ gone }) => !gone) };
  return { ...draft, sides: draft.sides.map((side) => (side === taken ? theirs : side)) };
}

/**
 * @param {Joined} joined
 * @param {import("../engine/types.js").SavedFight["dice"]} dice
 */
export function startRequest({ encounter, steered, sides }, dice) {
  const fighters = encounter.fighters.map((/** @type {object} */ one, /** @type {number} */ n) => ({ ...one, person: steered[n] }));
  return { encounter: { ...encounter, fighters }, party: sides, dice };
}

/**
 * Which of a fight's creatures are the reader's own, as far as their sides and names tell them apart.
 * @type {(joined: Joined) => import("../table/stored-fights.js").Origin[]}
 */
export function originsOf({ encounter, rows }) {
  const all = rows.map((row, n) => ({ own: row?.own, side: encounter.fighters[n].side, name: encounter.fighters[n].creature.name }));
  return all.flatMap(({ own, side, name }) =>
    own && all.every((other) => other.own === own || other.side !== side || other.name !== name) ? { own, side, name } : [],
  );
}

/**
 * Writes down where everyone stands, so that moving one of them moves no other.
 * @param {Draft} draft the one that was joined
 * @param {Joined} joined
 * @param {{ who: number, at: At }} [moved]
 */
export function pinPlaces(draft, { encounter, fighters, sources, rows }, moved) {
  /** @type {At[]} */
  const members = [];
  const mover = moved && sources[moved.who].leader;
  for (const [who, { entry, copy, leader }] of sources.entries()) {
    const [{ place }, listed] = [fighters[who], rows[entry]];
    if (!place || leader !== who) continue;
    const before = listed ? (listed.copies_at?.[copy - 1] ?? listed.at) : draft.players?.at?.[members.length];
    const at = { ...(before ?? encounter.fighters[entry].at), x: place.x, y: place.y, ...(who === mover && moved?.at) };
    if (!listed) members.push(at);
    else if (!copy) listed.at = at;
    else if (listed.copies_at || (mover !== undefined && sources[mover].entry === entry)) (listed.copies_at ??= [])[copy - 1] = at;
  }
  if (members.length) draft.players = { ...draft.players, at: members };
}

/**
 * Places on one map mean nothing on another, where the engine finds new ones.
 * @param {Draft} draft
 * @returns {() => void} puts them back
 */
export function unpinPlaces(draft) {
  const [rows, party] = [draft.sides.flatMap(({ fighters }) => fighters), draft.players?.at];
  const places = rows.map(({ at, copies_at }) => ({ at, copies_at }));
  for (const row of rows) Object.assign(row, { at: undefined, copies_at: undefined });
  draft.players = { ...draft.players, at: undefined };
  return () => {
    rows.forEach((row, n) => Object.assign(row, places[n]));
    draft.players = { ...draft.players, at: party };
  };
}

/** @type {(joined: Joined, counts: Record<number, number>) => void} `counts` are by entry, and go to the draft's rows */
export function recount({ rows }, counts) {
  for (const [n, count] of Object.entries(counts)) {
    const listed = rows[Number(n)];
    if (listed) listed.count = count;
  }
}
