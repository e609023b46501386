/** Lets a drawn run unfold line by line. The page holds the whole result from the first moment. */

const LINE_MS = 320;
const SCRIPT_MS = 1500;
const FIGHT_MS = 9000;
const TUMBLE = [{ rotate: "-200deg", scale: 0.3 }, { rotate: "0deg", scale: 1 }];

/**
 * @param {Element} runs
 * @param {import("./types.js").Run} run the first one in `runs`
 */
export function playBack(runs, run) {
  const log = runs.querySelector(".example-log");
  if (!log || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    if (!log) runs.animate([{ opacity: 0.3 }, { opacity: 1 }], 300);
    return;
  }
  const lines = [...log.querySelectorAll("li")];
  const beat = Math.min(LINE_MS, (log.matches(".scrolls") ? FIGHT_MS : SCRIPT_MS) / lines.length);
  const shown = lines.map((line, index) => {
    const timing = { duration: 260, delay: index * beat, fill: /** @type {const} */ ("backwards"), easing: "ease-out" };
    for (const die of line.querySelectorAll(".die")) die.animate(TUMBLE, { ...timing, duration: 380 });
    return line.animate([{ opacity: 0, translate: "0 6px" }, { opacity: 1, translate: "0 0" }], timing);
  });
  const cards = [...(runs.querySelector(".fighters")?.children ?? [])];
  const verdicts = cards.flatMap((card) => card.querySelector(".fighter-badges") ?? []);
  for (const badges of verdicts) badges.animate([{ opacity: 0 }, { opacity: 1 }], { duration: 260, delay: lines.length * beat, fill: "backwards" });
  const show = (/** @type {number[]} */ wounds) => cards.forEach((card, who) => showWounds(card, wounds[who], run.fighters[who]));
  show(run.fighters.map((fighter, who) => (run.start[who] ?? fighter).wounds));
  shown.forEach((animation, index) => {
    animation.onfinish = () => {
      const wounds = index === lines.length - 1 ? run.fighters.map((fighter) => fighter.wounds) : run.lines[index]?.wounds;
      if (wounds) show(wounds);
      const below = lines[index].offsetTop + lines[index].offsetHeight + 48 - log.clientHeight;
      if (below > log.scrollTop) log.scrollTo({ top: below, behavior: "smooth" });
    };
  });
  // A reader who reaches for the log wants all of it now.
  const finish = () => runs.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  for (const type of ["pointerdown", "focusin"]) log.addEventListener(type, finish, { once: true });
}

/**
 * @param {Element} card
 * @param {number} wounds
 * @param {import("./types.js").Fighter} fighter as at the end
 */
function showWounds(card, wounds, { wounds: last, max_wounds: most, out }) {
  const bar = card.querySelector(".wounds-left");
  if (bar instanceof HTMLElement) bar.style.width = `${(100 * Math.max(wounds, 0)) / most}%`;
  card.querySelector(".fighter-wounds b")?.replaceChildren(String(wounds));
  card.classList.toggle("out", Boolean(out) && wounds === last);
}
