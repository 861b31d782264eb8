// Setting a table, or a score pad, from what the server says of its games.
import { api, page } from "../api.js";
import { $, complain, field, fill, h, on, onSubmit } from "../dom.js";

/** @typedef {{ value: unknown, choices: string[], help: string }} Option */
/** @typedef {{ key: string, title: string, summary: string, seats: number[], options: Record<string, Option> }} Game */

const pad = Boolean($("form").dataset.pad);
/** @type {[Game[], string[], string[]]} */
const [games, bots, names] = await Promise.all([
  api("GET /games"),
  api("GET /bots"),
  api("GET /players"),
]).catch((error) => {
  complain(error);
  throw error;
});
const game = () => games.find((one) => one.key === field("game").value) ?? games[0];
const usual = (/** @type {Option} */ option) => String(option.value ?? "");
const seatFields = () =>
  /** @type {HTMLInputElement[]} */ ([...$("seats").querySelectorAll("input, select")]);

/** @param {string} value @param {string} label @param {string} chosen */
const option = (value, label, chosen) => h("option", { value, selected: value === chosen }, label);

function drawSeats() {
  const before = seatFields().map((one) => one.value);
  const seats = Array.from({ length: Number(field("count").value) }, (_, seat) => {
    const value = before[seat] ?? (seat ? "" : (page.me ?? ""));
    const input = pad
      ? h("input", { value, list: "names", required: true, maxlength: 40, autocomplete: "off" })
      : h(
          "select",
          {},
          option("", "Invite by link", value),
          h(
            "optgroup",
            { label: "Bots" },
            // Search is another name for normal.
            bots
              .filter((bot) => bot !== "bot:search")
              .map((bot) => option(bot, `Bot: ${bot.slice(4)}`, value)),
          ),
          h(
            "optgroup",
            { label: "Players" },
            names.map((name) => option(name, name, value)),
          ),
        );
    return h("label", {}, `Seat ${seat + 1}`, input);
  });
  fill($("seats"), seats);
}

function drawGame() {
  const { summary, seats, options } = game();
  const wanted = Number(field("count").value) || 4;
  const nearest = [...seats].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
  fill($("summary"), summary);
  fill(
    $("count"),
    seats.map((count) => option(String(count), String(count), String(nearest))),
  );
  const fields = Object.entries(options).map(([name, about]) => {
    const input = about.choices.length
      ? h(
          "select",
          { name: `option ${name}` },
          about.choices.map((choice) => option(choice, choice, usual(about))),
        )
      : h("input", { name: `option ${name}`, value: usual(about) });
    return h(
      "label",
      {},
      name[0].toUpperCase() + name.slice(1).replaceAll("_", " "),
      input,
      h("small", {}, about.help),
    );
  });
  fill($("options"), fields.length ? fields : "This game has no options.");
  drawSeats();
}

fill(
  $("game"),
  games.map((one) => option(one.key, one.title, "")),
);
fill(
  $("names"),
  names.map((name) => option(name, "", "")),
);
drawGame();
$("form").hidden = false;
on("game", "change", drawGame);
on("count", "change", drawSeats);
onSubmit("form", async (values) => {
  const changed = Object.entries(game().options).filter(
    ([name, about]) => values[`option ${name}`] !== usual(about),
  );
  const { id } = await api(pad ? "POST /scorepads" : "POST /matches", {
    game: values.game,
    options: Object.fromEntries(changed.map(([name]) => [name, values[`option ${name}`].trim() || null])),
    seats: seatFields().map((one) => one.value || null),
    tags: values.tag.trim() ? [values.tag] : [],
    private: "private" in values,
    ...(pad
      ? { date: values.date || null }
      : { deadline: Number(values.deadline) || null, hints: "hints" in values }),
  });
  location.assign(`/m/${id}`);
});
