// A round's last cards, at a tap for each.
/** @import { Draft } from "./drafts.js" */
/** @import { View } from "./types.js" */
import { rankMark } from "./cards.js";
import { button, h, refill } from "./dom.js";
import { nameOf } from "./words.js";

/**
 * The last tap submits the form that the keys are in.
 * @param {View} view @param {Draft} draft @param {number[]} seats those in the round
 * @param {() => void} onChange
 */
export function cardKeys(view, draft, seats, onChange) {
  const { cards } = draft.cells;
  const ranks = Object.keys(view.deck.values).sort((a, b) => view.deck.values[a] - view.deck.values[b]);
  const firstGap = () => seats.find((seat) => !cards[seat]);
  let turn = firstGap() ?? seats[0];

  /** @param {string} rank */
  function tap(rank) {
    const [seat, wasEmpty] = [turn, !cards[turn]];
    cards[seat] = rank;
    turn = firstGap() ?? seats[seats.indexOf(seat) + 1] ?? seat;
    changed();
    if (firstGap() === undefined && (wasEmpty || seat === seats.at(-1)))
      keys.closest("form")?.requestSubmit();
  }

  function takeBack() {
    if (!cards[turn]) turn = seats[seats.indexOf(turn) - 1] ?? turn;
    cards[turn] = null;
    changed();
  }

  function changed() {
    onChange();
    draw();
  }

  /** @param {number} seat */
  function tile(seat) {
    const card = cards[seat];
    return h(
      "button",
      {
        type: "button",
        "aria-pressed": String(seat === turn),
        "data-key": seat,
        onclick: () => ((turn = seat), draw()),
      },
      h("span", {}, nameOf(view, seat)),
      h("b", {}, card ? rankMark(view.deck, card) : seat === turn ? "?" : "·"),
    );
  }

  function draw() {
    refill(turns, seats.map(tile));
    const name = nameOf(view, turn);
    prompt.textContent = cards[turn]
      ? `Tap another card for ${name}, or pick a player.`
      : `Tap ${name}'s last card.`;
  }

  const turns = h("div", { class: "turns", role: "group", "aria-label": "Last cards" });
  const prompt = h("p", { class: "quiet", role: "status" });
  const keys = h(
    "div",
    { class: "keys" },
    ranks.map((rank) => button(rankMark(view.deck, rank), () => tap(rank))),
    button("⌫", takeBack, { "aria-label": "Take back the last tap" }),
  );
  draw();
  // The prompt comes last, so that a long name in it cannot move the keys.
  return [turns, keys, prompt];
}
