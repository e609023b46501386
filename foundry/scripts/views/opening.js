/** What the GM settles as a combat begins: the sides, and who strikes by surprise. */

import { h } from "../../../site/assets/js/dom.js";
import { fieldInput } from "../../../site/assets/js/draw/fields.js";
import { t } from "../engine.js";
import { showWindow } from "../vtt/windows.js";

/** @typedef {{ instigator: string | null, sides: Record<string, number> }} Opening by token id */

/** A side is a token's disposition. */
const SIDES = { friendly: 1, hostile: -1, neutral: 0, secret: -2 };

/**
 * @param {import("../vtt/scene.js").Piece[]} pieces
 * @returns {Promise<Opening | undefined>}
 */
export function askOpening(pieces) {
  // Tokens are hostile unless somebody says otherwise, and a player's seldom is.
  const sides = Object.fromEntries(
    pieces.map(({ id, token, actor }) => [
      id,
      actor.played && token.disposition === SIDES.hostile ? SIDES.friendly : token.disposition,
    ]),
  );
  /** @type {Opening} */
  const opening = { instigator: null, sides };
  const options = Object.entries(SIDES).map(([name, value]) => ({ value, label: t(`side.${name}`) }));
  const alone = h("div", { class: "notice", role: "status" }, t("opening.one_side"));
  const warn = () => (alone.hidden = new Set(Object.values(sides)).size > 1);
  warn();

  const sideInputs = pieces.map(({ id, token }) =>
    fieldInput({ name: id, type: "pick", label: token.name, value: sides[id], options }, (side) => {
      sides[id] = side;
      warn();
    }),
  );
  const instigators = [
    { value: null, label: t("opening.nobody") },
    ...pieces.map(({ id, token }) => ({ value: id, label: token.name })),
  ];
  const surprise = fieldInput(
    { name: "instigator", type: "pick", label: t("opening.instigator"), value: null, options: instigators },
    (id) => (opening.instigator = id),
  );
  return showWindow(t("opening.title"), (answer) =>
    h(
      "div",
      { class: "stack" },
      h("fieldset", {}, h("legend", {}, t("opening.sides")), h("div", { class: "fields" }, sideInputs)),
      alone,
      surprise,
      h("button", { type: "button", class: "button primary", onclick: () => answer(opening) }, t("opening.begin")),
    ),
  );
}
