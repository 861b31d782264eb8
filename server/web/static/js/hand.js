// My cards, as buttons that stay the same elements, so that a redraw never moves the focus.
/** @import { View } from "./types.js" */
import { cardFace } from "./cards.js";
import { $, h, on } from "./dom.js";
import { KINDS } from "./moves.js";

const buttons = () => [...$("hand").querySelectorAll("button")];

/** @param {string} selector */
export const cardsThat = (selector) =>
  buttons()
    .filter((one) => one.matches(selector))
    .map((one) => one.value);

/** @param {string} name a class @param {(string | number)[]} cards */
export function mark(name, cards) {
  for (const one of buttons()) one.classList.toggle(name, cards.includes(one.value));
}

/** @param {View} view @param {(card: HTMLButtonElement) => unknown} onTap */
export function drawHand(view, onTap) {
  const [hand, spare] = [$("hand"), buttons()];
  const focused = spare.findIndex((one) => one === document.activeElement);
  const wanted = view.hand.map((card) => {
    const index = spare.findIndex((one) => one.value === card);
    if (index >= 0) return spare.splice(index, 1)[0];
    return h(
      "button",
      { value: card, onclick: (event) => onTap(event.currentTarget) },
      cardFace(view.deck, card),
    );
  });
  for (const gone of spare) gone.remove();
  const { kind, options = [] } = view.ask ?? {};
  const picks = kind && KINDS[kind].valueType;
  wanted.forEach((one, index) => {
    if (hand.children[index] !== one) hand.insertBefore(one, hand.children[index] ?? null);
    const barred = (picks === "card" || picks === "cards") && !options.includes(one.value);
    one.classList.toggle("legal", picks === "card" && !barred);
    one.classList.toggle("barred", barred);
    one.ariaDescription = barred ? "not allowed now" : null;
    one.ariaPressed = picks === "cards" ? (one.ariaPressed ?? "false") : null;
  });
  if (focused >= 0 && !hand.contains(document.activeElement)) {
    (wanted[focused] ?? wanted.at(-1))?.focus({ preventScroll: true });
  }
  // Cards keep the size that they were dealt at, and a phone gets rows of at most seven.
  const played = view.stock
    ? 0
    : view.tricks.length + Number(view.trick_seats.slice(0, view.trick.length).includes(view.seat ?? -1));
  const dealt = Math.max(6, wanted.length + played);
  const narrow = hand.clientWidth < 640;
  const rows = Math.ceil(dealt / (narrow ? 7 : 13));
  hand.style.setProperty("--across", String(Math.max(6, Math.ceil(dealt / rows))));
}

on("hand", "keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const all = buttons();
  if (step) all.at((all.findIndex((one) => one === event.target) + step) % all.length)?.focus();
});
