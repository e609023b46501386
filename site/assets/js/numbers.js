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
 */
export function percent(chance, digits = 1) {
  const [points, step] = [chance * 100, 10 ** -digits];
  if (points > 1e-9 && points < step / 2) return `<${number(step, digits)}%`;
  if (points < 100 - 1e-9 && points > 100 - step / 2) return `>${number(100 - step, digits)}%`;
  return `${number(points, digits)}%`;
}
