// Stepping through a match, a round at a time.
/** @import { Schemas, SheetRow, Step } from "../types.js" */
import { api, firstView } from "../api.js";
import { drawChart } from "../chart.js";
import { $, button, complain, field, fill, h, on, refill } from "../dom.js";
import { drawFelt } from "../felt.js";
import { kindOf, VALUES } from "../moves.js";
import { drawRecord } from "../record.js";
import { drawSheet, fetchSheet, reasonsOf } from "../sheet.js";
import { nameOf, sideName, sidesOf, signed } from "../words.js";

const SPAN = 500; // rounds on the score sheet and in the chart

const match = firstView();
const path = `/matches/${match.id}`;
const asked = new URLSearchParams(location.search);
/** @type {Map<string, Promise<Step[]>>} */
const rounds = new Map();
/** By the version of the move. @type {Map<number, Schemas["Decision"]>} */
const decisions = new Map();
/** @type {Step[]} */
let steps = [];
/** @type {Record<string, string>} */
let rules = {};
let [round, position, playing, request] = [0, 0, 0, 0];
let spanEnd = 0; // the last round that the sheet was asked for

/** @param {number} number @param {number} move @param {number} [scorer] the seat whose points to explain */
async function go(number, move, scorer) {
  const seat = field("seat").value;
  const query = `round=${number}${seat && `&seat=${seat}`}`;
  const own = ++request;
  const loading = rounds.get(query) ?? api(`GET ${path}/replay?${query}`);
  const found = await loading;
  rounds.set(query, loading);
  if (own !== request || !found.length) return;
  const turned = number !== round;
  [steps, round, position] = [found, number, Math.max(0, Math.min(move, found.length - 1))];
  history.replaceState(null, "", `?${query}&move=${position}`);
  const step = steps[position];
  const taken = step.events.some((event) => event.type === "trick_taken")
    ? step.view.tricks.at(-1)
    : undefined;
  drawFelt(step.view, {
    bottom: step.view.seat ?? match.seat,
    taken,
    fresh: step.events[0].data.seat,
    open: true,
  });
  Object.assign(field("slider"), { max: steps.length - 1, value: position });
  field("round").value = String(round);
  drawMoves();
  const scored = step.events.find((event) => event.type === "round_scored");
  const lines = step.events.filter((event) => event !== scored && event.type !== "seat_taken");
  fill(
    $("moment"),
    h("p", {}, h("b", {}, lines.map((event) => event.words).join(" "))),
    alternatives(step),
    scored && reasonsOf(match, scored.data, { rules, seat: scorer }),
  );
  if (turned) await followRound();
}

/** Bring the round that is being replayed into sight on the score sheet. */
async function followRound() {
  if (round > spanEnd || round <= spanEnd - SPAN) {
    const wanted = round;
    const end = Math.min(match.round, Math.max(SPAN, round + SPAN / 2));
    const rows = await fetchSheet(match, end, SPAN);
    if (round !== wanted) return;
    spanEnd = end;
    drawScore(rows);
  }
  const box = $("sheet").firstElementChild;
  if (!box) return;
  const row = box.querySelector(`[data-key^="${round} "]`)?.closest("tr");
  if (!row)
    box.scrollTop = box.scrollHeight; // it is not scored yet
  else box.scrollTop = row.offsetTop - box.clientHeight / 2;
}

/** @param {SheetRow[]} rows */
function drawScore(rows) {
  /** @param {SheetRow} row @param {number} seat */
  async function explain(row, seat) {
    await go(row.round, Infinity, seat);
    $("moment").scrollIntoView({ block: "nearest" });
  }

  drawSheet(match, rows, explain, spanEnd < match.round ? `After ${spanEnd}` : "Total");
  fill($("chart"));
  if (!rows.length) return;
  /** @type {[string, number[]][]} */
  const totals = sidesOf(match).map((seats) => [
    sideName(match, seats),
    [rows[0].totals[seats[0]] - rows[0].points[seats[0]], ...rows.map((row) => row.totals[seats[0]])],
  ]);
  const numbers = [rows[0].round - 1, ...rows.map((row) => row.round)];
  drawChart($("chart"), "Running totals, as in the sheet below", numbers, totals);
}

function drawMoves() {
  const items = steps.map((step, index) => {
    const cost = decisions.get(step.events[0].version);
    const words = index ? `${index}. ${step.events[0].words}` : "The deal";
    const about = {
      "data-key": index,
      "aria-current": index === position && "step",
      onclick: () => go(round, index),
    };
    return h("li", {}, h("button", about, words, cost?.mistake && h("b", {}, `? ${signed(-cost.cost)}`)));
  });
  refill($("moves"), items);
  const current = /** @type {HTMLElement} */ ($("moves").children[position]);
  $("moves").scrollTop = current.offsetTop - $("moves").clientHeight / 2;
}

/** The legal moves, and what each was worth if the round has been analysed. @param {Step} step */
function alternatives({ events: [event], options, choice: made }) {
  const kind = kindOf(event);
  if (!options || !made || !kind) return [];
  const weighed = decisions.get(event.version)?.options;
  const listable = kind.valueType === "cards" ? [] : options;
  const shown = weighed ?? listable.map((option) => ({ choice: [option], worth: null }));
  const items = shown.map(({ choice, worth }) => {
    const chosen = String(choice.toSorted()) === String(made.toSorted());
    const face = VALUES[kind.valueType].face(match.deck, choice.map(String));
    return h(
      "li",
      { class: chosen && "made" },
      face,
      worth !== null && (worth ? signed(worth) : "best"),
      chosen && h("small", {}, "chosen"),
    );
  });
  const heading = weighed
    ? "What each choice was worth against the best, in points:"
    : options.length > 1
      ? "The legal choices:"
      : "There was no choice:";
  return items.length ? [h("p", { class: "quiet" }, heading), h("ul", { class: "choices" }, items)] : [];
}

/** @param {number} by */
function stepBy(by) {
  const next = position + by;
  if (next < 0) return go(Math.max(1, round - 1), round > 1 ? Infinity : 0);
  if (next < steps.length) return go(round, next);
  return round < match.round ? go(round + 1, 0) : autoplay(false);
}

/** @param {boolean} wanted */
function autoplay(wanted) {
  clearInterval(playing);
  playing = wanted ? setInterval(() => stepBy(1)?.catch(complain), 1000) : 0;
  fill($("auto"), wanted ? "Pause" : "Play");
}

async function analyse() {
  fill($("mistakes"), h("p", { class: "quiet", role: "status" }, "Thinking…"));
  /** @type {Schemas["Decision"][]} */
  const found = await api(`GET ${path}/analysis?round=${round}`).finally(() => fill($("mistakes")));
  for (const one of found) decisions.set(one.version, one);
  const worst = found
    .filter((one) => one.mistake)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 5);
  const links = worst.map((one) =>
    h(
      "li",
      {},
      button(`${nameOf(match, one.seat)} lost ${one.cost.toFixed(1)} at move ${one.move}`, () =>
        go(one.round, one.move),
      ),
    ),
  );
  fill(
    $("mistakes"),
    h(
      "p",
      { class: "quiet", role: "status" },
      `Round ${round}: ${worst.length ? "the costliest choices" : "no clear mistakes"}.`,
    ),
    h("ol", { class: "log moves" }, links),
  );
  await go(round, position);
}

async function begin() {
  const numbers = Array.from({ length: match.round }, (_, index) => index + 1);
  fill(
    $("round"),
    numbers.map((number) => h("option", { value: number }, `Round ${number}`)),
  );
  const seats = match.players.map((_, seat) =>
    h("option", { value: seat, selected: asked.get("seat") === String(seat) }, `As ${nameOf(match, seat)}`),
  );
  fill($("seat"), h("option", { value: "" }, "All hands"), seats);
  const wanted = numbers.find((number) => number === Number(asked.get("round")));
  const move = Number(asked.get("move")) || 0;
  await go(wanted ?? 1, move);
  if (!steps.length) await go(match.round, move); // a lone deal need not be the first round
  if (!steps.length) drawScore(await fetchSheet(match, (spanEnd = match.round), SPAN));
  rules = await api(`GET ${path}/rules`).catch(() => ({}));
  await drawRecord(match);
}

on("back", "click", () => stepBy(-1));
on("next", "click", () => stepBy(1));
on("auto", "click", () => autoplay(!playing));
on("slider", "input", () => go(round, Number(field("slider").value)));
on("round", "change", () => go(Number(field("round").value), 0));
on("seat", "change", () => go(round, position));
on("analyse", "click", analyse);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey || /** @type {Element} */ (event.target).matches("input, select"))
    return;
  event.preventDefault();
  stepBy(by)?.catch(complain);
});
begin().catch(complain);
