// The score pad's panel "Change the match": who plays, on which day, and whether it goes on.
/** @import { View } from "./types.js" */
import { confirmDay } from "./days.js";
import { $, ask, field, h, on, refill } from "./dom.js";
import { correct, reasonField } from "./pad_entries.js";
import { writeOnce } from "./pad_writing.js";
import { nameOf, sidesOf } from "./words.js";

const chosen = () => Number(field("who").value);

/** Offer what can be done as the match stands. @param {View} view */
export function drawChanges(view) {
  const [seat, open] = [chosen(), view.status === "playing" && !view.void];
  refill(
    $("who"),
    view.players.map((name, value) => h("option", { value }, name)),
  );
  field("who").value = String(seat);
  if (field("date").defaultValue !== view.played_on)
    field("date").value = field("date").defaultValue = view.played_on ?? "";
  $("leaves").hidden = !open || !view.round || sidesOf(view).length < view.players.length;
  $("end").hidden = !open || !view.round;
  $("joining").hidden = !open || !view.may_sit_out;
  refill($("advantage"), view.round > 0 && view.absence_warning);
  $("mending").hidden = view.void;
  $("void").textContent = view.void ? "Let it count again" : "Void the match";
}

/** @param {(change: (view: View) => Promise<unknown>) => Promise<unknown>} withView */
export function listenForChanges(withView) {
  /** @param {string} id @param {(view: View) => Promise<unknown>} change */
  const onClick = (id, change) => on(id, "click", () => withView(change));
  /** @param {string} id */
  const isFilled = (id) => field(id).reportValidity();

  onClick("leaves", async (view) => {
    const seat = chosen();
    if (!(await ask(`${nameOf(view, seat)} leaves, and places last?`, "Yes"))) return;
    await writeOnce(
      view,
      "leavers",
      { seat },
      ({ type, data }) => type === "seat_left" && data.seat === seat,
    );
  });
  onClick("joins", async (view) => {
    const name = field("joiner").value.trim();
    const terms = h("p", {}, "A player who has joined can leave, but stays on the sheet.");
    if (!isFilled("joiner") || !(await ask(`${name} joins, with a total of 0?`, "Yes", terms))) return;
    // Another phone's newcomer may be somebody else, so the name has to be ours.
    await writeOnce(
      view,
      "joiners",
      { name },
      ({ type, words }) => type === "seat_taken" && words.toLowerCase().startsWith(`${name.toLowerCase()} `),
    );
    field("joiner").value = "";
  });
  onClick("rename", async (view) => {
    const player = [view.players[chosen()], field("instead").value];
    if (isFilled("instead") && (await correct(view, { player }))) field("instead").value = "";
  });
  onClick("redate", async (view) => {
    const date = field("date").value;
    if (isFilled("date") && (await confirmDay(date))) await correct(view, { date });
  });
  onClick("end", async (view) => {
    if (!(await ask("End here, with places by the standings?", "End the match"))) return;
    await writeOnce(view, "end", {}, ({ type }) => type === "match_called");
  });
  onClick("void", async (view) => {
    const [question, outcome] = view.void
      ? ["Let the match count again?", "match_restored"]
      : ["Take the match out of all statistics?", "match_voided"];
    const answer = await ask(question, "Yes", reasonField());
    if (answer) await writeOnce(view, "void", { ...answer, undo: view.void }, ({ type }) => type === outcome);
  });
}
