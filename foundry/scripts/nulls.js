/** Foundry merges an update into what it has, so an absent value is stored as null, which replaces. */

/**
 * @param {any} value
 * @param {import("./definitions.js").Shape} shape
 * @returns {any} the value with a null for every key of the shape that it lacks
 */
export function withNulls(value, { properties, items }) {
  if (value == null) return null;
  if (items) return value.map((/** @type {unknown} */ item) => withNulls(item, items));
  if (!properties) return value;
  return Object.fromEntries(Object.entries(properties).map(([key, shape]) => [key, withNulls(value[key], shape)]));
}

/**
 * Whether two stored values are the same, whatever their nulls and the order of their keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}
