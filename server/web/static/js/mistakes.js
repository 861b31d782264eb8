// What an analysis has found: as a list with its progress, and as marks for the score chart.
/** @import { Analysis, Decision } from "./analysis.js" */
/** @import { Mark } from "./chart.js" */
/** @import { View } from "./types.js" */
import { $, button, fill, h, refill } from "./dom.js";
import { KINDS, VALUES } from "./moves.js";
import { counted, list, nameOf, sidesOf, signed } from "./words.js";

const PAGE = 100;
let listed = PAGE;

/** @param {View} match @param {Analysis} analysis @param {(mistake: Decision) => unknown} onPick */
export function drawMistakes(match, analysis, onPick) {
  const { rounds, pending, running, mistakes, seat } = analysis;
  const done = (rounds ?? 0) - pending.size;
  const found = mistakes.length ? counted(mistakes.length, "mistake") : "no clear mistakes";
  const span = pending.size ? `${done} of ${counted(rounds ?? 0, "round")}` : counted(done, "round");
  const verdict = done || mistakes.length ? `${nameOf(match, seat)} made ${found} in ${span}.` : "";
  const status = rounds === 0 ? "Only finished rounds are analysed, and there is none yet." : verdict;
  refill($("verdict"), running ? `Thinking… ${status}` : status);
  Object.assign($("progress"), { hidden: !running, max: rounds || 1, value: done });
  fill($("analyse"), running ? "Stop" : done ? "Find the rest" : "Find the mistakes");
  $("analyse").hidden = rounds !== null && !pending.size;

  /** @param {Decision} one */
  function item(one) {
    const where = h("small", {}, `Round ${one.round}, move ${one.move}`);
    const about = { "data-key": one.version, onclick: () => onPick(one) };
    return h(
      "li",
      {},
      h("button", about, h("span", {}, where, advice(match, one)), h("b", {}, signed(-one.cost))),
    );
  }

  function listMore() {
    listed += PAGE;
    drawMistakes(match, analysis, onPick);
  }

  const worst = mistakes.sort((a, b) => b.cost - a.cost || a.version - b.version).slice(0, listed);
  const more = mistakes.length > listed && h("li", {}, button("Smaller mistakes…", listMore));
  refill($("mistakes"), worst.map(item), more);
}

/** @param {View} match @param {Decision} decision */
export function advice(match, { kind, made, options = [] }) {
  const { verb, valueType } = KINDS[kind];
  /** @param {(string | number)[]} choice */
  const named = (choice) => list(choice.map((one) => VALUES[valueType].name(match.deck, String(one))));
  return `Better to ${verb} ${named(options[0].choice)} than ${named(made)}`;
}

/** One for each round with a mistake, on the line of the seat's side. @param {View} match @param {Analysis} analysis @returns {Mark[]} */
export function marksOf(match, { mistakes, seat }) {
  const line = sidesOf(match).findIndex((seats) => seats.includes(seat));
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { round } of mistakes) counts.set(round, (counts.get(round) ?? 0) + 1);
  return [...counts].map(([step, count]) => ({
    step,
    line,
    words: `${counted(count, "mistake")} by ${nameOf(match, seat)}`,
  }));
}
