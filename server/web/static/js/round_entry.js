// Entering a round that was played with real cards: a tap for each last card, or else points.
/** @import { View } from "./types.js" */
import { rankMark } from "./cards.js";
import { $, ask, button, fill, h } from "./dom.js";
import { nameOf, sideName, sidesOf } from "./words.js";

/** @typedef {{ cards?: (string | null)[], points?: (string | null)[], leader?: number }} Written */

let byPoints = false;

/**
 * @param {View} view @param {string} title @param {number[]} out the seats that were not in the round
 * @param {(written: Written) => Promise<unknown>} submit @param {Node[]} more further buttons
 */
export function drawEntry(view, title, out, submit, ...more) {
  const ranks = Object.keys(view.deck.values).sort((a, b) => view.deck.values[a] - view.deck.values[b]);
  const tappable = view.report !== "points" && ranks.length > 0 && !view.deck.suited;
  const sides = sidesOf(view);
  const seats = view.players.map((_, seat) => seat).filter((seat) => !out.includes(seat));
  /** @type {string[]} */
  const tapped = [];

  /** @param {string} rank */
  async function tap(rank) {
    if (tapped.length === seats.length) return;
    tapped.push(rank);
    draw();
    if (tapped.length < seats.length) return;
    const cards = view.players.map((_, seat) => tapped[seats.indexOf(seat)] ?? null);
    try {
      await submit({ cards }).catch(async (error) => {
        if (error.code !== "needs_leader") throw error;
        const who = h(
          "select",
          { name: "leader", "aria-label": "Leader" },
          seats.map((seat) => h("option", { value: seat }, nameOf(view, seat))),
        );
        const answer = await ask("Who led to the last trick?", "Score it", who);
        if (answer) await submit({ cards, leader: Number(answer.leader) });
      });
    } finally {
      tapped.pop(); // if it was refused, the other cards need not be tapped again
      if (holder.isConnected) draw();
    }
  }

  function keypad() {
    const turns = seats.map((seat, index) =>
      h(
        "div",
        { "aria-current": index === tapped.length && "true" },
        h("dt", {}, nameOf(view, seat)),
        h("dd", {}, tapped[index] ? rankMark(view.deck, tapped[index]) : index === tapped.length ? "?" : "·"),
      ),
    );
    const back = button("⌫", () => (tapped.pop(), draw()), { "aria-label": "Take back the last tap" });
    return [
      h("dl", { class: "tiles turns" }, turns),
      h(
        "p",
        { class: "quiet", role: "status" },
        tapped.length < seats.length ? `Tap ${nameOf(view, seats[tapped.length])}'s last card.` : "Saving…",
      ),
      h(
        "div",
        { class: "keys" },
        ranks.map((rank) => button(rankMark(view.deck, rank), () => tap(rank))),
        back,
      ),
    ];
  }

  function pointsForm() {
    const inputs = sides.map((own) =>
      out.includes(own[0]) ? null : h("input", { type: "number", required: true }),
    );
    const labels = inputs.map((input, side) => input && h("label", {}, sideName(view, sides[side]), input));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return submit({ points: inputs.map((input) => input && input.value) });
    };
    return h(
      "form",
      { class: "fields", onsubmit },
      labels,
      h("button", { class: "primary whole" }, "Save the round"),
    );
  }

  function draw() {
    const other =
      tappable &&
      button(byPoints ? "Tap cards instead" : "Type points instead", () => ((byPoints = !byPoints), draw()));
    const key =
      $("entry").contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    fill(
      holder,
      h("h2", {}, title),
      tappable && !byPoints ? keypad() : pointsForm(),
      h("p", { class: "pair" }, other, more),
    );
    fill($("entry"), holder);
    [...holder.querySelectorAll("button")].find((one) => one.dataset.key === key)?.focus();
  }

  const holder = h("div", { class: "stack" });
  draw();
}
