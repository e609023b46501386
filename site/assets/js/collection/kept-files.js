/** A shelf of the reader's parties or encounters: things that are one of the engine's files when they leave. */

import { h } from "../dom.js";
import { loadNamedStyle } from "../elements.js";
import { ask, EngineError } from "../python.js";
import { siteSettings } from "../settings/store.js";
import { need } from "../site.js";
import { Refused } from "../trouble.js";
import { words } from "../words.js";
import { fingerprint } from "./identity.js";
import { forgetLink, hasLink, linkedText, packedLink } from "./link.js";
import { shelfParts } from "./shelf.js";
import { amend, get, list, put } from "./store.js";

/**
 * @typedef {import("./store.js").Creature} Value with at least a `name` and a `ruleset`
 *
 * @typedef {object} Filing
 * @property {string} kind
 * @property {() => string} ruleset only this game's are listed
 * @property {() => string | undefined} chosen
 * @property {(id: string | undefined, ruleset: string) => unknown} choose a file or a link may be another game's
 * @property {Record<"choose" | "none" | "create" | "name" | "example" | "other_kind", string>} labels
 * @property {() => Value} blank what `create` makes
 * @property {() => Value} [unsaved] what is on the page while none is chosen; naming it keeps it
 * @property {(value: Value) => boolean} isEmpty
 * @property {(value: Value) => Promise<object>} toFile with its creatures written out
 * @property {(read: import("../engine/types.js").ReadDocument[], name: string) => Promise<Value | undefined>} fromFile
 *   nothing if these valid documents are of the wrong kind
 * @property {(value: Value) => Value} [copied] without what belongs to the original alone
 */

const t = words("site");
need(() => loadNamedStyle("shelf"));

/**
 * It also opens a link `#KIND=…` in the page's address. Call `show` when the game or the choice has changed elsewhere.
 * @param {Filing} filing
 * @param {AbortSignal} signal
 */
export function fileShelf(filing, signal) {
  const { kind, labels, copied = (value) => value } = filing;
  const parts = shelfParts({ kind, labels, held, pick, rename, copy, release: () => pick(""), link, file, open }, signal);
  const create = parts.attempt(() => keep(filing.blank()).then(parts.askName));
  const adding = h("button", { class: "button", type: "button", "data-key": "create", onclick: create }, labels.create);
  const more = h("div", { class: "stack" }, parts.naming, parts.tools, parts.deleted.element);
  const element = h(
    "div",
    { class: "file-shelf no-print", "data-kind": kind },
    h("div", { class: "shelf-head" }, parts.picker, adding),
    h("details", { class: "fold" }, h("summary", { "data-key": "more" }, t("shelf.more")), more),
    parts.news,
    parts.deleted.news,
  );
  const follow = () => (hasLink(kind) ? parts.attempt(openLink)() : parts.show());
  addEventListener("hashchange", follow, { signal });
  follow();
  return { element, tools: parts.tools, show: parts.show, attempt: parts.attempt, keep, take };

  async function everyOne(ruleset = filing.ruleset()) {
    return (await list(kind)).filter(({ value }) => value.ruleset === ruleset);
  }

  async function held() {
    const items = await everyOne();
    const item = items.find(({ id }) => id === filing.chosen());
    const value = item?.value ?? filing.unsaved?.();
    const options = [{ value: "", label: labels.none }, ...items.map(({ id, value }) => ({ value: id, label: value.name }))];
    return { options, chosen: item?.id ?? "", name: item?.value.name ?? "", item, isEmpty: !value || filing.isEmpty(value) };
  }

  /** @returns {Promise<Value>} */
  async function present() {
    const id = filing.chosen();
    return (id && (await get(kind, id))?.value) || (filing.unsaved ?? filing.blank)();
  }

  /** @param {string} id */
  async function pick(id) {
    await filing.choose(id || undefined, filing.ruleset());
  }

  /**
   * Adds one, under a name that no other has, and chooses it.
   * @param {Value} value
   */
  async function keep(value) {
    const id = await put(kind, { ...value, name: await freeName(kind, value) });
    await filing.choose(id, value.ruleset);
    return id;
  }

  /** @param {string} name */
  async function rename(name) {
    const { item } = await held();
    if (name) await (item ? amend(kind, item.id, (value) => ({ ...value, name })) : keep({ ...(await present()), name }));
  }

  async function copy() {
    await keep(copied(await present()));
  }

  async function link() {
    return packedLink(kind, JSON.parse((await file()).text ?? ""));
  }

  async function file() {
    return ask("files.export", { documents: [await filing.toFile(await present())], target: "json" });
  }

  /** @param {{ file: string, base64: string }} request */
  async function open(request) {
    const game = filing.ruleset();
    const { documents, notes } = await ask("files.read", { ...request, settings: { [game]: siteSettings(game) } });
    return [await take(documents, request.file.replace(/\.\w+$/, "")), ...notes];
  }

  /**
   * Keeps what was read, unless just that is here already, and chooses it.
   * @param {import("../engine/types.js").ReadDocument[]} documents
   * @param {string} name for one that has none
   * @returns {Promise<string>} the news
   */
  async function take(documents, name) {
    const value = await filing.fromFile(documents, name);
    if (!value) throw new Refused(labels.other_kind);
    const print = fingerprint(copied(value));
    const twin = (await everyOne(value.ruleset)).find((item) => fingerprint(copied(item.value)) === print);
    const id = twin ? (await filing.choose(twin.id, value.ruleset), twin.id) : await keep(value);
    return t("shelf.opened", { name: (await get(kind, id))?.value.name });
  }

  async function openLink() {
    const text = await linkedText();
    const read = await parts.awaited(ask("files.read", { text: text ?? "" })).catch((error) => {
      if (!(error instanceof EngineError && error.kind === "refused")) throw error;
      forgetLink();
      throw text === undefined ? new Refused(t("shelf.bad_link")) : error;
    });
    if (signal.aborted) return;
    forgetLink();
    parts.tell([await take(read.documents, labels.example)]);
  }
}

/** @type {(kind: string, value: Value) => Promise<string>} its name, numbered if another of its game has that */
export async function freeName(kind, { name, ruleset }) {
  const taken = (await list(kind)).filter(({ value }) => value.ruleset === ruleset).map(({ value }) => value.name);
  const stem = name.replace(/ \(\d+\)$/, "").slice(0, 190);
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${stem} (${n})`;
  return free;
}
