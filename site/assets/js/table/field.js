/** The map. Dragging whoever is to choose proposes a move by the rules; any other drag is the game master's. */

import { h } from "../dom.js";
import { battleMap } from "../drawing.js";
import { input } from "./parts.js";

/** @typedef {import("../draw/fighters.js").Place} Place */

/**
 * @param {import("./screen.js").Stage} stage
 * @param {import("./intent.js").Intent} [intent]
 */
export function fieldMap({ session, play, open, redraw }, intent) {
  const { map, fighters, acting } = session.view;
  if (!map) return null;
  const mover = intent && fighters[intent.who];
  const field = intent?.placeField;
  /** @type {Place | undefined} */
  const proposed = field && intent.values[field.name] && intent.action[field.name];
  const shown = fighters.map((one) => (proposed && one === mover ? { ...one, place: { ...one.place, ...proposed } } : one));
  const setFree = (/** @type {boolean} */ free) => {
    open.free = free;
    redraw();
  };
  return h(
    "div",
    { class: "field-map" },
    battleMap(map, shown, {
      terrains: session.game.terrains,
      acting,
      selected: intent?.aimedAt,
      from: fighters.map(({ place }) => place),
      range: field?.high && mover?.place ? { ...mover.place, metres: field.high } : undefined,
      onselect: ({ who }) => intent?.aimAt(who),
      onpoint: field ? (point) => intent.moveTo(point) : undefined,
      onmove: ({ who, place }, at) => {
        const walks = who === mover?.who && !open.free && (at.x !== place?.x || at.y !== place?.y);
        if (walks && intent?.moveTo({ x: at.x, y: at.y })) open.tactic = false;
        else play({ gm: "place", who, at }, { queued: true });
        if (walks) redraw();
      },
    }),
    input("free", open.free, setFree),
  );
}
