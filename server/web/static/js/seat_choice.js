// Choosing who takes a seat: a bot, a player, or whoever follows the invitation.
import { h } from "./dom.js";

/** @param {string} chosen @param {string[]} bots @param {string[]} names */
export function seatChoice(chosen, bots, names) {
  /** @param {string} value @param {string} label */
  const option = (value, label) => h("option", { value, selected: value === chosen }, label);
  const offered = bots.filter((bot) => bot !== "bot:search" || bot === chosen); // it is another name for normal
  return h(
    "select",
    {},
    option("", "Invite by link"),
    h(
      "optgroup",
      { label: "Bots" },
      offered.map((bot) => option(bot, `Bot: ${bot.slice(4)}`)),
    ),
    h(
      "optgroup",
      { label: "Players" },
      names.map((name) => option(name, name)),
    ),
  );
}
