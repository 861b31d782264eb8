// Names, terms and events, in words.
/** @import { Seen, View } from "./types.js" */
import { cardName, suitName } from "./cards.js";

export const list = (/** @type {string[]} */ items) => new Intl.ListFormat("en-GB").format(items);

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const name = view.players[seat];
  return name === null ? "Open seat" : name.startsWith("bot:") ? `Bot ${seat}` : name;
}

/** The seats of each side. @param {View} view */
export function sidesOf(view) {
  const seats = view.sides.map((_, seat) => seat);
  return [...new Set(view.sides)]
    .sort((a, b) => a - b)
    .map((side) => seats.filter((seat) => view.sides[seat] === side));
}

/** @param {View} view @param {number[]} seats */
export const sideName = (view, seats) => seats.map((seat) => nameOf(view, seat)).join(" & ");

/** @param {number} seconds */
export function duration(seconds) {
  const [size, unit] = /** @type {const} */ ([
    [86400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ]).find(([size]) => seconds >= 2 * size || seconds === size) ?? [1, "second"];
  return counted(Math.floor(seconds / size), unit);
}

/** What somebody agrees to by sitting down. @param {View} view */
export function termsOf(view) {
  const seated = view.players.flatMap((name, seat) =>
    name ? [name.startsWith("bot:") ? `${nameOf(view, seat)} (${name.slice(4)})` : name] : [],
  );
  return [
    `At the table: ${list(seated) || "nobody yet"}.`,
    view.deadline
      ? `After ${duration(view.deadline)}, a bot makes your move.`
      : "No deadline: take as long as you like.",
    view.private ? "Only this table's players can watch." : "Everyone on this server can watch.",
    `Hints are ${view.hints ? "allowed, and shown to all" : "off"}.`,
  ];
}

/** @param {View} view */
export function verdictOf(view) {
  if (!view.places) return "The match was abandoned";
  const winners = view.places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  const names = winners.map((seat) => (seat === view.seat ? "You" : nameOf(view, seat)));
  return `${list(names) || "Nobody"} ${names.length > 1 || winners[0] === view.seat ? "win" : "wins"}`;
}

/** @type {Record<string, string>} */
const BY = {
  operator: "by the operator",
  "stand-in": "by a stand-in",
  deadline: "by a bot, as time ran out",
  "lone card": "the only legal card",
  fallback: "for a bot that failed",
};

/** A sentence, or nothing for an event that needs no telling. @param {View} view @param {Seen} event */
export function told(view, event) {
  const words = sentence(view, event);
  return words && `${words}${BY[event.by] && isMove(event) ? ` (${BY[event.by]})` : ""}.`;
}

/** @param {Seen} event */
export const isMove = (event) =>
  ["card_played", "cards_passed", "bid_made", "trump_named"].includes(event.type);

/** @param {View} view @param {Seen} event */
function sentence(view, { type, data }) {
  const who = "seat" in data ? nameOf(view, data.seat) : "";
  const cards = (/** @type {string[]} */ some) => list(some.map((card) => cardName(view.deck, card)));
  switch (type) {
    case "seat_taken":
      return `${who} sits down`;
    case "round_dealt":
      return `Round ${data.round} is dealt`;
    case "card_played":
      return `${who} plays ${cards([data.card])}`;
    case "trick_taken":
      return `${who} takes the trick`;
    case "bid_made":
      return `${who} bids ${data.bid}`;
    case "trump_named":
      return `${who} names ${suitName(view.deck, data.suit)} as trumps`;
    case "cards_passed":
      return `${who} passes ${data.cards ? cards(data.cards) : counted(data.count, "card")} to ${nameOf(view, data.to)}`;
    case "cards_exchanged":
      return data.received ? `You receive ${cards(data.received)}` : "";
    case "cards_drawn":
      return data.drawn?.length ? `You draw ${cards(data.drawn)}` : "";
    case "round_scored":
      return `Round ${data.round}: ${sidesOf(view)
        .map((seats) => `${sideName(view, seats)} ${signed(data.points[seats[0]])}`)
        .join(", ")}`;
    case "match_ended":
      return `The match is over: ${data.reason}`;
    case "match_abandoned":
      return "The match is abandoned";
    case "seat_handed_over":
      return data.bot ? `${who} hands the seat to a bot` : `${who} is back`;
    case "consent_given":
      return `${who} ${data.given ? "agrees" : "no longer agrees"} to abandon the match`;
    case "hint_given":
      return `${who} takes a hint`;
    case "seat_left":
      return `${who} leaves the table`;
    default:
      return data.what ? `${data.author} says: ${data.what}` : "";
  }
}
