/** @import { Schemas } from "../types.js" */
import { api } from "../api.js";
import { code, showDeadLink } from "../dead_link.js";
import { goOn } from "../destination.js";
import { $, fill, h, onSubmit } from "../dom.js";
import { termsOf } from "../words.js";

/** A page that another tab waits for loads there, so the table keeps this one. @param {{ id: string }} view */
const sitDown = ({ id }) => goOn(`/m/${id}`, { thisTabOnly: true });

/** @param {Schemas["Invitation"]} invitation */
function show({ view, host, rules }) {
  if (view.seat !== null) return sitDown(view);
  fill($("heading"), `${host ?? "A friend"} invites you to ${view.title}`);
  fill(
    $("about"),
    h(
      "ul",
      { class: "quiet" },
      termsOf(view).map((term) => h("li", {}, term)),
    ),
  );
  fill(
    $("rules"),
    rules.map((words) => h("li", {}, words)),
  );
  $("form").hidden = false;
  $("form").querySelector("input")?.focus();
}

onSubmit("form", async ({ name }) => {
  const { view } = await api("POST /invitations/accept", { code, name });
  sitDown(view);
});
api("POST /invitations/preview", { code }).then(show, showDeadLink);
