/** What one client's parts share: its server, its user, and its hooks. */

/** @type {typeof import("./server.js").server} */
export const server = /** @type {any} */ (parent).server;
export const { user: userId, lang, generation, assets } = Object.fromEntries(new URLSearchParams(location.search));

/** @type {Map<string, Function[]>} */
const listeners = new Map();

/** @type {(name: string, listener: Function) => number} */
const on = (name, listener) => listeners.set(name, [...(listeners.get(name) ?? []), listener]).size;
export const hooks = { on, once: on };

/** @type {(name: Hooks.HookName, ...given: unknown[]) => Promise<unknown>} */
export function fire(name, ...given) {
  return Promise.all((listeners.get(name) ?? []).map((listener) => listener(...given)));
}

export const utils = {
  randomID: () => crypto.randomUUID().replaceAll("-", "").slice(0, 16),
  /** @type {(object: any, path: string) => unknown} */
  getProperty: (object, path) => path.split(".").reduce((held, key) => held?.[key], object),
};

/**
 * As Foundry updates: keys split at dots, objects merge, and anything else replaces.
 * @type {(source: any, changes: any) => any}
 */
export function merged(source, changes) {
  if (changes?.constructor?.name !== "Object") return changes;
  const result = { ...source };
  for (const [path, value] of Object.entries(changes)) {
    const [key, ...deeper] = path.split(".");
    result[key] = merged(result[key], deeper.length ? { [deeper.join(".")]: value } : value);
  }
  return result;
}
