/** The body figure with each location's armour points. `publish/blocks/stat_block.py` writes the same markup. */

import { svg } from "../dom.js";

/** @import { LimbView } from "../engine/types.js" */

/**
 * Its styles are in `shared/fight.css`.
 * @param {LimbView[]} limbs
 * @param {string[]} [struck] the keys of the locations to mark
 */
export function bodyFigure(limbs, struck = []) {
  const label = limbs.map(({ figure }) => `${figure.label} ${figure.text}`).join(", ");
  const drawn = limbs.map(({ figure, outline, x, y, weight }) =>
    svg(
      "g",
      {
        "data-figure": figure.key,
        "data-changed": Boolean(figure.changed) && "",
        style: `--weight: ${weight}`,
        class: struck.includes(figure.key) && "struck",
      },
      svg("title", {}, figure.label, figure.changed && `: ${figure.changed}`),
      svg("path", { d: outline }),
      svg("text", { x, y }, figure.text),
    ),
  );
  return svg("svg", { class: "body-figure", viewBox: "10 0 140 217", role: "img", "aria-label": label }, drawn);
}
