/** One open fight: its saved form, what the engine shows of it, and every way to change it. */

import { newId } from "../creatures/store.js";
import { ask } from "../python.js";
import { StorageError } from "../storage.js";
import { shelve, shelved } from "./shelf.js";

/**
 * @typedef {import("./shelf.js").SavedFight} SavedFight
 * @typedef {import("../draw/lines.js").Line} Line
 * @typedef {import("../draw/fighters.js").Fighter & { tactic: string, veiled?: boolean, adjustments: any[] }} Fighter
 *
 * @typedef {object} View as the bridge gives it
 * @property {number} round
 * @property {number[]} order
 * @property {number[]} waiting
 * @property {number | null} acting
 * @property {import("../draw/map.js").Field | null} map
 * @property {Fighter[]} fighters
 * @property {Record<string, string>} settings
 * @property {any} question
 * @property {string} [halted] why today's rules cannot go on from here
 */

/** It fires `change`. Its methods throw `EngineError`, and then nothing has changed. */
export class Session extends EventTarget {
  view = /** @type {View} */ ({});
  /** @type {{ roster: any, snapshot: any }} */
  moment = { roster: {}, snapshot: {} };
  /** @type {Line[][]} by entry */
  lines = [];
  /** @type {any} the game's tactics, terrains, settings and standing choices */
  game;
  /** @type {StorageError | undefined} why the fight as it stands is not in storage */
  unsaved;
  veiled = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {SavedFight} fight
   * @param {string} [id]
   * @param {string} [revision] of the stored fight; a new one has none
   */
  constructor(fight, id = newId(), revision = "") {
    super();
    this.fight = fight;
    this.id = id;
    this.revision = revision;
  }

  /** @param {boolean} veiled whether to show the players' view */
  show(veiled) {
    return this.#inTurn(async () => {
      this.game ??= (await ask("fight.games", { ruleset: this.fight.ruleset }))[0];
      await this.#become(this.fight, { since: 0, veiled, save: !this.revision });
    });
  }

  /**
   * @param {object} reply as for the bridge's `table.play`
   * @returns {Promise<object | undefined>} the rest of the question, if the dice were too few
   */
  play(reply) {
    const seen = this.fight.at;
    return this.#inTurn(async () => {
      const { fight } = this;
      // An answer is for the question that was on the screen, which another tab may have answered since.
      if (fight.at !== seen && !("gm" in reply)) return undefined;
      const { entries, changes, question } = await ask("table.play", { fight, reply });
      if (!entries?.length) return question;
      const kept = [...fight.entries.slice(0, fight.at + 1), ...entries];
      const next = { ...fight, end: undefined, ...changes, entries: kept, at: kept.length - 1 };
      await this.#become(next, { since: fight.at + 1 });
    });
  }

  /** @param {Partial<SavedFight>} changes to what is no part of the log, such as who steers whom */
  change(changes) {
    // A person may get somewhere where tactics drew.
    const reopened = changes.people && { end: undefined };
    return this.#inTurn(() =>
      this.#become({ ...this.fight, ...reopened, ...changes }, changes.party ? { since: 0 } : {}),
    );
  }

  undo() {
    return this.#inTurn(() => this.#become({ ...this.fight, at: Math.max(this.stepStart - 1, 0) }));
  }

  redo() {
    return this.#inTurn(() => {
      const { entries, at } = this.fight;
      const next = entries.findIndex((entry, number) => number > at + 1 && entry.step);
      return this.#become({ ...this.fight, at: (next < 0 ? entries.length : next) - 1 });
    });
  }

  /** Takes up what another tab has done to this fight. */
  follow() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** The first entry of the latest step. */
  get stepStart() {
    const { entries, at } = this.fight;
    return Math.max(
      entries.findLastIndex((entry, number) => number <= at && entry.step),
      0,
    );
  }

  /** What the latest step told. */
  get latest() {
    return this.lines.slice(this.stepStart, this.fight.at + 1).flat();
  }

  /**
   * @param {number} who
   * @returns {number | undefined} the fighter's wounds before the latest step
   */
  woundsBefore(who) {
    const start = this.stepStart;
    const last = this.fight.entries.findLast(({ snapshot }, number) => number < start && snapshot.fighters?.[who]);
    return last?.snapshot.fighters[who].wounds;
  }

  /** Stores the fight, or notes why it could not. */
  save() {
    const revision = newId();
    const before = this.revision;
    try {
      this.revision = revision;
      shelve(this.id, { fight: this.fight, revision, saved: Date.now() });
      this.unsaved = undefined;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      [this.revision, this.unsaved] = [before, error];
    }
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {SavedFight} fight
   * @param {{ since?: number, veiled?: boolean, save?: boolean, revision?: string }} [options] `since` is the
   *   first entry to tell anew
   */
  async #become(fight, { since = fight.entries.length, veiled = this.veiled, save = true, revision } = {}) {
    const { view, moment, lines } = await ask("saved.show", { fight, since, veiled });
    // A move made on a fight that another tab has moved on meanwhile must not overwrite that tab's.
    if (save && (await this.#catchUp())) return;
    Object.assign(this, { fight, view, moment, veiled, lines: [...this.lines.slice(0, since), ...lines] });
    this.revision = revision ?? this.revision;
    if (save) this.save();
    else this.dispatchEvent(new Event("change"));
  }

  /** @returns {Promise<boolean>} whether storage held a later revision */
  async #catchUp() {
    const stored = shelved(this.id);
    if (!stored || stored instanceof StorageError || stored.revision === this.revision) return false;
    await this.#become(stored.fight, { since: 0, save: false, revision: stored.revision });
    return true;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
