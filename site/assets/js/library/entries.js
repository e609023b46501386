/** The engine's lists: adding the reader's own to them, and choosing and ordering their entries. */

import { DOCUMENTS, list } from "../collection/store.js";
import { matches } from "../creatures/library.js";
import { ask } from "../python.js";
import { keepAnswer, keptAnswer } from "../settings/answers.js";
import { isAsPrinted, siteSettings } from "../settings/store.js";
import { lang } from "../site.js";
import { ends } from "./address.js";

/** @import { Creature } from "../collection/store.js" */
/** @import { Catalogue, CatalogueEntry, CatalogueList, CellView, Column } from "../engine/types.js" */
/** @import { Query } from "./address.js" */

/**
 * @typedef {{ id: string, kind: string, document: Creature }} Own `id` is the collection's
 * @typedef {CatalogueEntry & { list: CatalogueList, own?: Own }} Entry
 * @typedef {{ list: CatalogueList, entries: Entry[] }} Found
 */

export const { compare } = new Intl.Collator(lang, { numeric: true });

/** @returns {Promise<Map<string, Own>>} by their ids on this page, which no library id can equal */
export async function ownEntries() {
  const items = (await Promise.all(DOCUMENTS.map(list))).flat();
  return new Map(items.map(({ id, kind, value }) => [`own.${kind}.${id}`, { id, kind, document: value }]));
}

/**
 * The printed lists, with the reader's own in them by name alone: their figures need the engine.
 * @param {Catalogue} printed
 * @param {Map<string, Own>} own
 * @returns {Catalogue}
 */
export function withNames(printed, own) {
  const named = (/** @type {CatalogueList} */ { ruleset, kind }) =>
    [...own]
      .filter(([, one]) => one.kind === kind && one.document.ruleset === ruleset)
      .map(([id, { document }]) => ({ id, name: document.name, keywords: document.name, tags: {}, cells: {}, problems: [] }));
  return { ...printed, lists: printed.lists.map((one) => ({ ...one, entries: [...one.entries, ...named(one)] })) };
}

/**
 * The lists with the reader's own entries and house rules, or nothing if the printed ones are right as they are.
 * @param {Catalogue} printed
 * @param {Map<string, Own>} own
 */
export function workedOut(printed, own) {
  const { games, settings, topic, key } = question(printed);
  const mine = [...own].filter(([, { document }]) => games.includes(document.ruleset));
  if (!mine.length && games.every(isAsPrinted)) return undefined;
  const kept = keptAnswer(topic, key);
  if (!mine.length && kept?.isFresh) return Promise.resolve(/** @type {Catalogue} */ (kept.answer));
  const documents = mine.map(([id, { kind, document }]) => [id, { ...document, kind, picture: undefined }]);
  const ruleset = games.length > 1 ? undefined : games[0];
  return ask("library.catalogue", { ruleset, settings, own: Object.fromEntries(documents) }).then((catalogue) => {
    const lists = catalogue.lists.map((one) => ({ ...one, entries: one.entries.filter(({ id }) => !own.has(id)) }));
    if (!games.every(isAsPrinted)) keepAnswer(topic, key, { ...catalogue, lists });
    return catalogue;
  });
}

/** @type {(printed: Catalogue) => Catalogue} under the reader's rules, if the engine has worked that out before */
export function atHand(printed) {
  const { topic, key } = question(printed);
  return keptAnswer(topic, key)?.answer ?? printed;
}

/** @param {Catalogue} printed whether what is at hand has figures under other rules than the reader's */
export function isOutdated(printed) {
  return !question(printed).games.every(isAsPrinted) && atHand(printed) === printed;
}

/** @param {Catalogue} printed */
function question({ rulesets }) {
  const games = Object.keys(rulesets);
  const settings = Object.fromEntries(games.map((game) => [game, siteSettings(game)]));
  return { games, settings, topic: `lists.${games.join("+")}`, key: { lang, settings: JSON.stringify(settings) } };
}

/**
 * @param {Catalogue} catalogue
 * @param {Map<string, Own>} own
 * @returns {Map<string, Entry>}
 */
export function byId({ lists }, own) {
  return new Map(lists.flatMap((list) => list.entries.map((one) => [one.id, { ...one, list, own: own.get(one.id) }])));
}

/** @type {(catalogue: Catalogue, query: Pick<Query, "game" | "kind">) => CatalogueList[]} */
export function listsFor({ lists }, { game, kind }) {
  return lists.filter((one) => one.entries.length && [one.ruleset, ""].includes(game) && [one.kind, ""].includes(kind));
}

/** @type {(lists: CatalogueList[], key: string) => Column | undefined} */
export function columnOf(lists, key) {
  return lists.flatMap(({ columns }) => columns).find((column) => column.key === key);
}

/**
 * The query without what the lists do not have, as after a change of game or in a mistyped address.
 * @type {(catalogue: Catalogue, query: Query) => Query}
 */
export function fitted(catalogue, query) {
  const game = Object.hasOwn(catalogue.rulesets, query.game) ? query.game : "";
  const kind = catalogue.lists.some((one) => one.kind === query.kind) ? query.kind : "";
  const lists = listsFor(catalogue, { game, kind });
  const isTag = lists.some(({ entries }) => entries.some(({ tags }) => Object.hasOwn(tags, query.tag)));
  const order = !query.sort || columnOf(lists, query.sort) ? {} : { sort: "", descending: false };
  const figures = query.figures.filter(([key]) => columnOf(lists, key));
  return { ...query, game, kind, tag: isTag ? query.tag : "", figures, ...order };
}

/** @type {(catalogue: Catalogue, entries: Map<string, Entry>, query: Query) => Found[]} */
export function found(catalogue, entries, query) {
  const wanted = [...entries.values()].filter(
    (entry) =>
      (!query.own || entry.own) &&
      (!query.tag || Object.hasOwn(entry.tags, query.tag)) &&
      matches(entry.keywords, query.text) &&
      query.figures.every(([key, value]) => suits(entry.cells[key], value)),
  );
  wanted.sort((a, b) => order(a, b, query));
  return listsFor(catalogue, query)
    .map((list) => ({ list, entries: wanted.filter((entry) => entry.list === list) }))
    .filter((one) => one.entries.length);
}

/** @type {(cell: CellView | undefined, wanted: string) => boolean} */
function suits(cell, wanted) {
  if (!cell || !wanted) return Boolean(cell);
  if (cell.choices) return Object.hasOwn(cell.choices, wanted);
  const [least = -Infinity, most = Infinity] = ends(wanted);
  return least <= Number(cell.number) && Number(cell.number) <= most;
}

/**
 * Entries without the figure come last either way, and equals go by name.
 * @type {(a: Entry, b: Entry, query: Query) => number}
 */
function order(a, b, { sort, descending }) {
  const [way, names] = [descending ? -1 : 1, compare(a.name, b.name)];
  if (!sort) return way * names;
  const [first, second] = [a.cells[sort], b.cells[sort]];
  if (!first || !second) return Number(!first) - Number(!second) || names;
  return way * ((first.number ?? 0) - (second.number ?? 0) || compare(first.text, second.text)) || names;
}
