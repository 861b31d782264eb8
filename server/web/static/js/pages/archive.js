// Ticking matches in the archive, and tagging or voiding them together.
/** @import { Schemas } from "../types.js" */
import { api } from "../api.js";
import { $, ask, field, h, on, toast } from "../dom.js";

const UNASKED = 10; // matches that may be tagged without a second look
const NAMED = 5; // of those left out for one cause

const ticks = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".tick input"))];
const total = Number($("bulk")?.dataset.total);
let wholeSearch = false;

/** @param {number} count */
const matches = (count) => `${count.toLocaleString("en")} ${count === 1 ? "match" : "matches"}`;
const ticked = () => ticks.filter((tick) => tick.checked).map((tick) => tick.value);

function show() {
  const count = ticked().length;
  wholeSearch &&= count === ticks.length;
  field("page").checked = count === ticks.length;
  field("page").indeterminate = count > 0 && count < ticks.length;
  $("bulk").hidden = !count;
  $("everything").hidden = wholeSearch || total === count;
  $("chosen").textContent = `${matches(wholeSearch ? total : count)} chosen`;
}

/** @param {boolean} checked */
function tickPage(checked) {
  for (const tick of ticks) tick.checked = checked;
  show();
}

/** @param {Schemas["BulkAccount"]} account */
function exceptions({ unchanged, left_out }) {
  /** @type {Map<string, Schemas["LeftOut"][]>} */
  const causes = new Map();
  for (const one of left_out) causes.set(one.code, [...(causes.get(one.code) ?? []), one]);
  const lines = [...causes.values()].map((some) =>
    h(
      "li",
      {},
      `${matches(some.length)} left out: ${some[0].message} `,
      some.slice(0, NAMED).flatMap(({ match }) => [h("a", { href: `/m/${match}` }, match.slice(0, 8)), " "]),
      some.length > NAMED && `and ${some.length - NAMED} more`,
    ),
  );
  if (unchanged.length) lines.unshift(h("li", {}, `${matches(unchanged.length)} needed no change.`));
  return lines.length > 0 && h("ul", {}, lines);
}

/** @param {string} route @param {object} change @returns {Promise<Schemas["BulkAccount"]>} */
async function send(route, change) {
  $("chosen").textContent = "Working…";
  return api(route, change).finally(show);
}

/**
 * What the change would do. Null, once that has been said, if it would do nothing.
 * @param {string} route @param {object} change
 */
async function preview(route, change) {
  const chosen = wholeSearch ? { search: JSON.parse($("bulk").dataset.search ?? "") } : { matches: ticked() };
  const plan = await send(route, { ...change, ...chosen, preview: true });
  if (plan.changed.length) return plan;
  await ask("Nothing to change", "Close", exceptions(plan));
  return null;
}

/**
 * Only the matches of the preview, whatever the search would find by now.
 * @param {string} route @param {object} change @param {Schemas["BulkAccount"]} plan
 * @param {(count: string) => string} done
 */
async function carryOut(route, change, plan, done) {
  const account = await send(route, { ...change, matches: plan.changed });
  const words = done(matches(account.changed.length));
  if (account.left_out.length) await ask(words, "Close", exceptions(account));
  sessionStorage.setItem("archive", words);
  tickPage(false);
  location.reload();
}

/** @param {string} label @param {Record<string, string | number | boolean>} attributes */
const input = (label, attributes) =>
  h("label", {}, label, h("input", { autocomplete: "off", ...attributes }));

let lastTag = "";

/** @param {boolean} adding */
async function tag(adding) {
  const [route, verb] = ["POST /archive/tags", adding ? "Add the tag" : "Remove the tag"];
  const name = input("Tag", { name: "tag", required: true, maxlength: 40, list: "tags", value: lastTag });
  const answer = await ask(adding ? "Add a tag" : "Remove a tag", verb, name);
  if (!answer) return;
  const change = { [adding ? "add" : "remove"]: [(lastTag = answer.tag)] };
  const plan = await preview(route, change);
  if (!plan) return;
  const what = `“${answer.tag}” ${adding ? "to" : "from"}`;
  const question = `${adding ? "Add" : "Remove"} ${what} ${matches(plan.changed.length)}?`;
  const doubtful = plan.changed.length > UNASKED || plan.left_out.length;
  if (doubtful && !(await ask(question, verb, exceptions(plan)))) return;
  await carryOut(route, change, plan, (count) => `${adding ? "Added" : "Removed"} ${what} ${count}.`);
}

let lastReason = "";

/** @param {boolean} undo */
async function makeVoid(undo) {
  const [route, verb] = ["POST /archive/void", undo ? "Restore" : "Void"];
  const plan = await preview(route, { undo });
  if (!plan) return;
  const answer = await ask(
    `${verb} ${matches(plan.changed.length)}?`,
    verb,
    h("p", {}, undo ? "They count in statistics again." : "They leave all statistics, and can be restored."),
    exceptions(plan),
    input("Why? It stays on the record.", {
      name: "reason",
      required: !undo,
      maxlength: 500,
      value: lastReason,
    }),
  );
  if (!answer) return;
  const change = { undo, reason: (lastReason = answer.reason) || null };
  await carryOut(route, change, plan, (count) => `${undo ? "Restored" : "Voided"} ${count}.`);
}

if (matchMedia("(min-width: 900px)").matches) $("search").setAttribute("open", "");
const news = sessionStorage.getItem("archive");
sessionStorage.removeItem("archive");
if (news) toast(news);
if (ticks.length) {
  for (const tick of ticks) tick.addEventListener("change", show);
  addEventListener("pageshow", show);
  on("page", "change", () => tickPage(field("page").checked));
  on("everything", "click", () => {
    wholeSearch = true;
    tickPage(true);
  });
  on("add-tag", "click", () => tag(true));
  on("remove-tag", "click", () => tag(false));
  on("void", "click", () => makeVoid(false));
  on("restore", "click", () => makeVoid(true));
}
