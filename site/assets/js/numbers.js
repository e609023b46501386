/** Numbers as the reader's language writes them. */

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * @param {number} value
 * @param {number} [digits] the most digits after the point
 */
export function number(value, digits = 1) {
  const lang = document.documentElement.lang || "en";
  const format = formats.get(lang + digits) ?? new Intl.NumberFormat(lang, { maximumFractionDigits: digits });
  formats.set(lang + digits, format);
  return format.format(value).replace("-", "−");
}

/** @param {number} value a modifier: +10, −20, 0 */
export function signed(value) {
  return (value > 0 ? "+" : "") + number(value);
}

/**
 * A chance as a percentage. What is possible never shows as 0%, nor what is uncertain as 100%.
 * @param {number} chance a fraction of 1
 * @returns {string}
 */
export function percent(chance) {
  const tenths = roundToEven(1000 * chance);
  if (tenths === 0 && chance > 1e-12) return `<${percent(0.001)}`;
  if (tenths === 1000 && chance < 1 - 1e-12) return `>${percent(0.999)}`;
  return `${number(tenths / 10)}%`;
}

/**
 * A half goes to the even number, so that a chance and its opposite add up to 100%.
 * @param {number} value
 */
function roundToEven(value) {
  const isHalf = Math.abs((value % 1) - 0.5) < 5e-7;
  return isHalf ? 2 * Math.round(value / 2) : Math.round(value);
}
