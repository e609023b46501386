/** The game master's modifier to someone's rolls, with its reason. */

import { h } from "../dom.js";
import { form, input, openPanel, options, t } from "./parts.js";

/**
 * @param {import("./session.js").Session} session
 * @param {number} who
 * @param {string} [type] of the roll at hand
 */
export function openModifier(session, who, type) {
  const isSum = type === "sum";
  const reply = { gm: "adjust", who, value: isSum ? 1 : 10, reason: "", roll: isSum ? "sum" : "test", lasting: false };
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) => Object.assign(reply, { [key]: value });
  const present = session.view.fighters.filter((fighter) => !fighter.out || fighter.who === who);
  const send = () => session.play({ ...reply, reason: reply.reason.trim() || t("no_reason") });
  openPanel(t("modifier"), ({ finish }) =>
    form(
      t("add_modifier"),
      () => finish(send),
      h(
        "div",
        { class: "fields" },
        input("who", who, set("who"), { options: present.map((one) => ({ value: one.who, label: one.name })) }),
        input("value", reply.value, set("value"), { low: -1000, high: 1000, step: isSum ? 1 : 5 }),
      ),
      h("div", { class: "hint" }, t("modifier_hint")),
      input("reason", "", set("reason")),
      input("applies", reply.roll, set("roll"), { options: options("applies", ["test", "sum"]) }),
      input("lasting", false, set("lasting")),
    ),
  );
}
