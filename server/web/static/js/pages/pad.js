// The score pad for real cards. Everyone at the table sees each entry, and who corrected what.
/** @import { Schemas, SheetRow, Update } from "../types.js" */
import { api, firstView, follow, page } from "../api.js";
import { $, ask, button, complain, field, fill, h, on, toast } from "../dom.js";
import { drawRecord } from "../record.js";
import { drawEntry } from "../round_entry.js";
import { drawSheet, fetchSheet, reasonsOf } from "../sheet.js";
import { nameOf, verdictOf } from "../words.js";

let view = firstView();
const path = `/matches/${view.id}`;
const reason = () =>
  h(
    "label",
    {},
    "Why? Everyone at the table will see it.",
    h("input", { name: "reason", required: true, maxlength: 500 }),
  );

/** @param {string} route @param {object} body */
const write = (route, body = {}) => api(`POST ${path}/${route}`, { version: view.version, ...body });

function drawNext() {
  if (view.status === "playing" && !view.void && page.member) {
    return drawEntry(view, `Round ${view.round + 1}`, view.out, (written) => write("reports", written));
  }
  const standing = view.void
    ? "This match is void"
    : view.status === "playing"
      ? "The match is still going on"
      : verdictOf(view);
  fill($("entry"), h("h2", {}, standing));
}

/** Show what a correction would do, and make it if that is wanted. @param {object} correction */
async function correct(correction) {
  /** @type {Schemas["Effect"]} */
  const { changes, before, after, uncounted } = await write("corrections", { ...correction, preview: true });
  const totals = after.players.map(
    (_, seat) => `${nameOf(after, seat)}: ${before.scores[seat]} → ${after.scores[seat]}`,
  );
  const effects = [
    ...totals,
    after.status !== before.status && `The match will be ${after.status}.`,
    uncounted > 0 && `Later rounds that will not count: ${uncounted}.`,
  ];
  const details = [
    h("p", {}, `The record will say: ${changes.join("; ")}.`),
    h(
      "ul",
      {},
      effects.map((words) => words && h("li", {}, words)),
    ),
  ];
  const answer = await ask("Make this correction?", "Correct it", ...details, reason());
  if (answer) await write("corrections", { ...correction, ...answer, version: before.version });
}

/** @param {SheetRow} row */
function edit({ round, lines }) {
  const out = view.out.filter((seat) => !lines.some((line) => line.seats.includes(seat)));
  const more = [button("Drop the round", () => correct({ round, drop: true })), button("Cancel", drawNext)];
  drawEntry(view, `Correct round ${round}`, out, (written) => correct({ round, ...written }), ...more);
  $("entry").querySelector("button")?.focus();
}

/** @param {SheetRow} [row] */
function explain(row) {
  if (!row) return fill($("reasons"));
  const mend = page.member && !view.void && button(`Correct round ${row.round}`, () => edit(row));
  fill($("reasons"), h("h2", {}, `Round ${row.round}`), reasonsOf(view, row), mend);
}

/** @param {Update} update */
async function receive({ events, view: now }) {
  if (!events.length && $("entry").children.length) return; // only a reconnect: keep the taps
  view = now;
  for (const event of events) if (event.data.what) toast(event.words);
  fill($("facts"), view.played_on);
  drawNext();
  if (page.member) {
    fill(
      $("who"),
      view.players.map((name, seat) => h("option", { value: seat }, name)),
    );
    fill($("void"), view.void ? "Let it count again" : "Void the match");
  }
  const sheet = await fetchSheet(view);
  if (view !== now) return;
  drawSheet(view, sheet, explain);
  explain(sheet.at(-1));
  await drawRecord(view);
}

const chosen = () => Number(field("who").value);
on(
  "leaves",
  "click",
  async () =>
    (await ask(`${nameOf(view, chosen())} leaves, and places last?`, "Yes")) &&
    write("leavers", { seat: chosen() }),
);
on("rename", "click", () => correct({ player: [view.players[chosen()], field("instead").value || " "] }));
on("redate", "click", () => correct({ date: field("date").value || " " }));
on(
  "end",
  "click",
  async () => (await ask("End here, with places by the standings?", "End the match")) && write("end"),
);
on("void", "click", async () => {
  const answer = await ask(
    view.void ? "Let the match count again?" : "Take the match out of all statistics?",
    "Yes",
    reason(),
  );
  if (answer) await api(`POST ${path}/void`, { ...answer, undo: view.void });
});
follow(view, (update) => void receive(update).catch(complain));
