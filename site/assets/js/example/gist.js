/** A closed example: one roll with what came of it, and its odds in a line. */

import { h } from "../dom.js";
import { toldLine } from "../drawing.js";
import { words } from "../words.js";

const t = words("example");

/** @param {import("../engine/types.js").RunView} run */
export function gistView({ lines, gist, end, fighters }) {
  // It stands beside its rule, so only a refusal cites one.
  const chosen = gist.map((n) => (lines[n].kind === "event" ? { ...lines[n], rule: "" } : lines[n]));
  const items = [...chosen, ...(end ? [{ kind: "end", text: end }] : [])].map((line) => toldLine(line, fighters));
  return items.length ? h("ol", { class: "plain told" }, items) : t("nothing");
}

/** @param {import("../engine/types.js").Results["example.odds"][number] | undefined} odds */
export function chancesView(odds) {
  if (!odds?.line.length) return null;
  const [answer, ...others] = odds.line;
  const rest = h("span", { class: "example-rest" }, others.map((part) => h("span", {}, ` · ${part}`)));
  return [h("span", { class: "example-label" }, t("odds.short")), h("span", {}, answer), rest];
}
