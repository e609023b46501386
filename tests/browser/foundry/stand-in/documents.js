/** The documents that the module touches. A token that is not linked simply has an actor of its own. */

import { merged, server, userId, utils } from "./session.js";

/** @type {Map<string, any>} this client's documents, by uuid */
export const known = new Map();
/** @type {WeakMap<Document, any>} */
const sources = new WeakMap();
const sourceOf = (/** @type {Document} */ document) => sources.get(document);

/** @param {string} kind the last but one part of a uuid @param {string} [under] */
export function all(kind, under = "") {
  return [...known.values()].filter(({ uuid }) => uuid.split(".").at(-2) === kind && uuid.startsWith(under));
}

/** @type {(uuid: string, source: any) => any} */
export function adopt(uuid, source) {
  const kind = /** @type {keyof typeof config} */ (uuid.split(".").at(-2));
  const document = known.get(uuid) ?? new /** @type {any} */ (config[kind]).documentClass(uuid);
  sources.set(document, source);
  known.set(uuid, document);
  // Plain values of the source are the document's own properties.
  for (const key of document.constructor.PLAIN) document[key] = source[key];
  return document;
}

export class Document {
  /** @protected */
  static PLAIN = ["name"];
  name = "";

  /** @param {string} uuid */
  constructor(uuid) {
    this.uuid = uuid;
    this.id = uuid.slice(uuid.lastIndexOf(".") + 1);
  }

  get parent() {
    return known.get(this.uuid.split(".").slice(0, -2).join(".")) ?? null;
  }

  toObject() {
    return structuredClone(sourceOf(this));
  }

  /** @type {(scope: string, key: string) => unknown} */
  getFlag(scope, key) {
    return sourceOf(this).flags?.[scope]?.[key];
  }

  /** @param {object} changes */
  async update(changes) {
    await server.write(userId, this.uuid, cleaned(merged(sourceOf(this), changes)));
    return this;
  }

  async delete() {
    await server.write(userId, this.uuid, null);
    return this;
  }
}

/** @type {(source: any, parent?: unknown) => any} */
function modelOf(source, parent) {
  const Model = config.Actor.dataModels[source.type];
  return Model && new Model(source.system ?? {}, { parent });
}

/** @param {any} source */
function cleaned(source) {
  return { ...source, name: source.name?.trim(), system: modelOf(source)?.toObject() ?? source.system };
}

export class User extends Document {
  /** @protected */
  static PLAIN = ["name", "isGM"];
  isGM = false;
  character = null;
  /** @type {Set<{ document: Token }>} */
  targets = new Set();

  get active() {
    return [...server.clients.values()].includes(this.id);
  }

  get isActiveGM() {
    return all("User").find((user) => user.isGM && user.active) === this;
  }

  can() {
    return this.isGM;
  }
}

export class Actor extends Document {
  /** @protected */
  static PLAIN = ["name", "type", "img"];
  type = "";
  img = "";

  /** @type {(given: any[]) => Promise<Actor[]>} */
  static async createDocuments(given) {
    const made = [];
    for (const data of given) {
      const actor = new Actor(`Actor.${data._id ?? utils.randomID()}`);
      sources.set(actor, data);
      await modelOf(data, actor)?._preCreate(data, {}, known.get(`User.${userId}`));
      await server.write(userId, actor.uuid, cleaned(sourceOf(actor)));
      made.push(known.get(actor.uuid));
    }
    return made;
  }

  /** @returns {Set<string>} */
  get statuses() {
    return new Set(sourceOf(this).statuses);
  }

  get hasPlayerOwner() {
    return all("User").some((user) => !user.isGM && this.testUserPermission(user));
  }

  get limited() {
    return sourceOf(this).ownership?.[userId] === 1;
  }

  /** @param {User} user the module asks only about owners */
  testUserPermission(user) {
    return user.isGM || sourceOf(this).ownership?.[user.id] === 3;
  }

  /** @param {object} changes */
  updateSource(changes) {
    sources.set(this, merged(sourceOf(this), changes));
    return changes;
  }

  /** @param {string} json */
  async importFromJSON(json) {
    const { ownership, type } = sourceOf(this);
    if (JSON.parse(json).type !== type) throw new Error("another type");
    await server.write(userId, this.uuid, cleaned({ ...JSON.parse(json), ownership }));
    return this;
  }

  /** @type {(id: string, options: { active: boolean }) => Promise<boolean>} */
  async toggleStatusEffect(id, { active }) {
    if (!config.statusEffects.some((effect) => effect.id === id)) throw new Error(`Invalid status ID ${id}`);
    await this.update({ statuses: [...this.statuses].filter((held) => held !== id).concat(active ? [id] : []) });
    return active;
  }
}

export class Scene extends Document {
  /** @protected */
  static PLAIN = ["grid", "dimensions"];
  grid = { size: 100, distance: 1, units: "m" };
  dimensions = { width: 0, height: 0 };
}

export class Token extends Document {
  /** @protected */
  static PLAIN = ["name", "actorId"];
  actorId = "";

  /** @returns {Actor | null} */
  get actor() {
    return known.get(`${this.uuid}.Actor.${this.actorId}`) ?? known.get(`Actor.${this.actorId}`) ?? null;
  }
}

export class Combatant extends Document {
  /** @protected */
  static PLAIN = ["initiative", "defeated", "hidden"];
  /** @type {number | null} */
  initiative = null;
  defeated = false;
  hidden = false;

  /** @returns {Token | null} */
  get token() {
    return known.get(sourceOf(this).token) ?? null;
  }

  get actor() {
    return this.token?.actor ?? null;
  }
}

export class Combat extends Document {
  /** @protected */
  static PLAIN = ["round", "turn"];
  round = 0;
  /** @type {number | null} */
  turn = null;

  get started() {
    return this.round > 0;
  }

  get combatants() {
    const contents = all("Combatant", this.uuid);
    return { contents, some: contents.some.bind(contents) };
  }

  /** @returns {Combatant[]} */
  get turns() {
    return all("Combatant", this.uuid).sort((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  nextTurn() {
    return this.update({ turn: Number(this.turn) + 1 });
  }
}

export class ChatMessage extends Document {
  /** @protected */
  static PLAIN = ["content", "whisper"];
  content = "";
  /** @type {string[]} */
  whisper = [];

  /** @param {object} data */
  static async create(data) {
    const uuid = `ChatMessage.${utils.randomID()}`;
    await server.write(userId, uuid, { whisper: [], rolls: [], ...data, author: userId });
    return known.get(uuid);
  }

  /** @returns {User} */
  get author() {
    return known.get(`User.${sourceOf(this).author}`);
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(userId) || this.author.id === userId;
  }

  /** Everyone sees that dice were rolled in private. */
  get visible() {
    return this.isContentVisible || sourceOf(this).rolls.length > 0;
  }
}

export const config = {
  Actor: { documentClass: Actor, dataModels: /** @type {Record<string, any>} */ ({}) },
  ChatMessage: { documentClass: ChatMessage },
  Combat: { documentClass: Combat },
  Combatant: { documentClass: Combatant },
  Scene: { documentClass: Scene },
  Token: { documentClass: Token },
  User: { documentClass: User },
  sounds: { dice: "sounds/dice.wav" },
  statusEffects: ["dead", "unconscious", "prone", "stun", "fear", "bleeding", "fly", "restrain"].map((id) => ({ id })),
};
