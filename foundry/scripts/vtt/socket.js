/**
 * Requests between clients. They go over the module's socket, where the server names the sender:
 * `User#query` does not tell its handler who asks.
 */

import { Notice } from "../notice.js";

/** @typedef {{ id: string, name: string, isGM: boolean }} Person */
/** @typedef {(data: any, sender: Person) => unknown} Handler */
/** @typedef {(name: string, data?: object) => Promise<any>} Line */

const CHANNEL = "module.riposta";
const GREETING_MS = 10_000;
const TAB = newId();

/** @type {Map<string, Handler>} */
const handlers = new Map([["hello", () => TAB]]);
/** @type {Map<string, { to: string, resolve: (result: any) => void, reject: (notice: Notice) => void }>} */
const waiting = new Map();
const answered = new Set();

/** @param {Record<string, Handler>} more */
export function listen(more) {
  for (const [name, handler] of Object.entries(more)) handlers.set(name, handler);
  game.socket.on(CHANNEL, hear);
  Hooks.on("userConnected", (user, connected) => {
    for (const { to, reject } of waiting.values()) {
      if (to === user.id && !connected) reject(new Notice("gone", { name: user.name }));
    }
  });
}

export function newId() {
  return foundry.utils.randomID();
}

/** @returns {Person} */
export function me() {
  return person(game.user);
}

/** @param {User.Implementation} user */
export function person({ id, name, isGM }) {
  return { id: String(id), name, isGM };
}

/** The GM whose client applies everything. */
export function referee() {
  const gm = game.users.activeGM;
  if (!gm) throw new Notice("no_gm");
  return person(gm);
}

/**
 * A line to one tab of a user, so that a user with two tabs open does nothing twice.
 * @param {Person} user
 * @returns {Promise<Line>}
 */
export async function connect(user) {
  if (user.id === game.user.id) return async (name, data) => handlers.get(name)?.(data, user);
  const tab = await request(user, { name: "hello" }, GREETING_MS);
  return (name, data) => request(user, { name, data, tab });
}

/**
 * @param {Person} user
 * @param {object} message
 * @param {number} [patience] in milliseconds; a person may take any time
 */
function request(user, message, patience) {
  const id = newId();
  return new Promise((resolve, reject) => {
    if (!game.users.get(user.id)?.active) throw new Notice("gone", { name: user.name });
    waiting.set(id, { to: user.id, resolve, reject });
    if (patience) setTimeout(() => reject(new Notice("silent", { name: user.name })), patience);
    send(user.id, { id, ...message });
  }).finally(() => waiting.delete(id));
}

/**
 * @param {string} to
 * @param {object} message
 */
function send(to, message) {
  game.socket.emit(CHANNEL, { ...message, to }, { recipients: [to] });
}

/**
 * @param {any} message
 * @param {string} senderId
 */
async function hear({ id, to, tab = TAB, name, data, result, notice }, senderId) {
  const sender = game.users.get(senderId);
  if (!sender || to !== game.user.id || tab !== TAB) return;
  const asked = waiting.get(id);
  if (asked?.to === senderId)
    return notice ? asked.reject(new Notice(notice.key, notice.values)) : asked.resolve(result);
  const handler = handlers.get(name);
  if (!handler || answered.has(`${senderId} ${id}`)) return;
  answered.add(`${senderId} ${id}`);
  try {
    send(senderId, { id, result: await handler(data, person(sender)) });
  } catch (error) {
    const { key, values } = Notice.from(error);
    send(senderId, { id, notice: { key, values } });
  }
}
