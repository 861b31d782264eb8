// The end of a round and of a match, shown in place of the felt.
/** @import { SheetRow, View } from "./types.js" */
import { page } from "./api.js";
import { $, button, fill, h } from "./dom.js";
import { rematch } from "./lobby.js";
import { paced } from "./pacing.js";
import { reasonsOf } from "./sheet.js";
import { sideName, sidesOf, verdictOf } from "./words.js";

/** @param {(Node | false)[]} content */
function show(...content) {
  const active = document.activeElement;
  fill($("result"), content).hidden = false;
  $("felt").hidden = true;
  // The hand is spent, so focus that was there goes to the way on.
  if (active === document.body || $("hand").contains(active))
    $("result").querySelector("button")?.focus({ preventScroll: true });
}

/**
 * It waits to be dismissed, unless a clock is running or nobody here has a move to make.
 * @param {View} view @param {SheetRow} row @param {boolean} last
 */
export async function showRound(view, row, last) {
  const trick = view.tricks.at(-1);
  const cards =
    view.deck.suited || !trick
      ? []
      : view.players.map((_, seat) => trick.cards.filter((_, n) => trick.seats[n] === seat));
  await new Promise((done) => {
    const way = button(last ? "See the result" : "Next round", () => done(null), { class: "gold" });
    show(h("h2", {}, `Round ${row.round}`), reasonsOf(view, row, { last: cards }), way);
    if (view.deadline || view.seat === null || view.stand_ins[view.seat]) setTimeout(done, paced(5000));
  });
  const focused = $("result").contains(document.activeElement);
  $("result").hidden = true;
  return focused;
}

/** @param {View} view @param {string} reason */
export function showEnd(view, reason) {
  const places = view.places ?? view.sides.map(() => 0);
  const ranking = sidesOf(view)
    .sort((a, b) => places[a[0]] - places[b[0]])
    .map((seats) =>
      h(
        "li",
        {},
        h("b", {}, places[seats[0]] || "–"),
        h("span", { class: "why" }, sideName(view, seats)),
        h("b", {}, view.scores[seats[0]]),
      ),
    );
  const again =
    view.players.includes(page.me ?? "") && button("Rematch", () => rematch(view), { class: "gold" });
  show(
    h("h2", {}, verdictOf(view)),
    h("p", {}, reason),
    h("ul", { class: "reasons" }, ranking),
    h("p", { class: "pair" }, again, h("a", { class: "button", href: `/m/${view.id}/replay` }, "Replay")),
  );
}
