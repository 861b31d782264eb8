// Importing score sheets: each change of a setting asks the server to read them again.
/** @import { Schemas } from "../types.js" */
import { api } from "../api.js";
import { $, ask, button, complain, field, fill, h, on, onSubmit, refill, toast } from "../dom.js";
import { forThePage, matchCount, previewOf, readingWords } from "../import_preview.js";

/** @typedef {{ value: unknown, choices: string[], help: string }} Option */
/** @typedef {{ key: string, title: string, dealt: boolean, options: Record<string, Option> }} Game */

const ROLES = {
  player: "A player",
  name: "Names",
  team: "Teams",
  score: "Scores",
  total: "Totals",
  bid: "Bids",
  tricks: "Tricks",
  place: "Places",
  round: "Round",
  match: "Match, table",
  date: "Date",
  year: "Year",
  month: "Month",
  day: "Day of month",
  period: "Week, evening",
  game: "Game",
  options: "House rules",
  leader: "Who led",
  winner: "Who won",
  tags: "Tags",
  ignored: "Ignore",
};
const form = /** @type {HTMLFormElement} */ ($("form"));
/** @type {[Game[], Schemas["NamedGame"][]]} */
const [games, named] = await Promise.all([api("GET /games"), api("GET /games/names")]).catch((error) => {
  complain(error);
  throw error;
});
/** @type {{ name: string, content: string }[]} */
let files = [];
/** What has been said of columns, by heading or letter. @type {Record<string, string>} */
let roles = {};
/** @type {string[]} */
let worksheets = [];
let asked = 0;

const game = () => games.find((one) => one.key === field("game").value);
const usual = (/** @type {Option} */ option) => String(option.value ?? "");
const title = (/** @type {string} */ key) =>
  [...games, ...named].find((one) => one.key === key)?.title ??
  (field("name").value.trim() || key.replace(/.*:/, ""));
/** @param {string} value @param {string} label @param {string} [chosen] */
const option = (value, label, chosen) => h("option", { value, selected: value === chosen }, label);

function request() {
  const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const name = !$("naming").hidden && values.name.trim();
  const changed = Object.entries(game()?.options ?? {}).filter(
    ([key, about]) => values[`option ${key}`] !== usual(about),
  );
  return {
    files,
    worksheets,
    columns: roles,
    game: name ? `${values.game}:${name}` : values.game || null,
    options: Object.fromEntries(changed.map(([key]) => [key, values[`option ${key}`].trim() || null])),
    finish: "finish" in values,
    language: values.language,
    tags: values.tag.trim() ? [values.tag] : [],
    ...Object.fromEntries(
      ["cells", "dates", "date", "encoding", "conflicts"].map((key) => [key, values[key] || null]),
    ),
  };
}

async function preview() {
  const turn = ++asked;
  field("confirm").disabled = true;
  $("preview").ariaBusy = "true";
  /** @type {Schemas["ImportPreview"] | Error} */
  const found = await api("POST /imports", { ...request(), preview: true }).catch((error) => error);
  if (turn !== asked) return;
  $("preview").ariaBusy = "false";
  if (found instanceof Error) {
    fill($("confirm"), "Import");
    return fill($("preview"), h("p", { class: "notice" }, forThePage(found.message)));
  }
  const fresh = found.matches.filter((match) => match.action !== "known").length;
  fill($("reading"), readingWords(found.readings, title));
  fill($("preview"), previewOf(found, title));
  drawWorksheets(found.readings);
  drawColumns(found.readings);
  const faults = found.faults.join(" ");
  if (/--(column|ignore)/.test(faults)) $("about-columns").setAttribute("open", "");
  if (/--(dates|encoding|language)/.test(faults + found.warnings)) $("about-more").setAttribute("open", "");
  $("conflicts").hidden &&= !found.matches.some((match) => match.action === "conflict");
  field("confirm").disabled = !fresh || found.faults.length > 0;
  fill($("confirm"), fresh && !faults ? `Import ${matchCount(fresh)}` : "Import");
}

/** @param {Schemas["Reading"][]} readings */
function drawWorksheets(readings) {
  const { worksheets: read = [], left_out = {} } = readings.length === 1 ? readings[0] : {};
  const shown = [...$("worksheets").querySelectorAll("input")].map((box) => box.value);
  const titles = [...new Set([...shown, ...read, ...Object.keys(left_out)])];
  const boxes = titles.map((value) => {
    const checked = worksheets.length ? worksheets.includes(value) : read.includes(value);
    const box = h("input", { type: "checkbox", value, checked, "data-key": value });
    return h("label", { class: "check" }, box, value, left_out[value] === "hidden" && " (hidden)");
  });
  refill($("worksheets"), titles.length > 1 ? [h("legend", {}, "Worksheets"), ...boxes] : []);
}

/** @param {Schemas["Reading"][]} readings */
function drawColumns(readings) {
  const uses = new Map(
    readings.flatMap((one) => one.columns ?? []).map((use) => [use.heading || use.letters, use]),
  );
  const selects = [...uses].slice(0, 200).map(([key, use]) => {
    const choices = Object.entries(ROLES).map(([role, label]) => option(role, label, roles[key] ?? use.role));
    return h("label", {}, use.heading || `Column ${use.letters}`, h("select", { "data-key": key }, choices));
  });
  refill($("columns"), selects);
}

function drawGame() {
  $("naming").hidden = game()?.dealt !== false;
  const fields = Object.entries(game()?.options ?? {}).map(([name, about]) => {
    const choices = about.choices.map((choice) => option(choice, choice, usual(about)));
    const input = choices.length
      ? h("select", { name: `option ${name}` }, choices)
      : h("input", { name: `option ${name}`, value: usual(about) });
    return h(
      "label",
      {},
      name[0].toUpperCase() + name.slice(1).replaceAll("_", " "),
      input,
      h("small", {}, about.help),
    );
  });
  fill($("options"), fields);
  $("about-rules").hidden = !fields.length;
  if (!$("naming").hidden) $("about-rules").setAttribute("open", "");
}

/** @param {File} file @returns {Promise<{ name: string, content: string }>} */
function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name.slice(-200), content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () =>
      reject(Object.assign(new Error(`${file.name} cannot be read.`), { code: "bad_file" }));
    reader.readAsDataURL(file);
  });
}

/** @param {FileList | null} list */
async function take(list) {
  const chosen = [...(list ?? [])];
  const most = Math.floor((Number($("drop").dataset.bytes) * 0.7) / 1000); // what is left after base64
  if (!chosen.length) return;
  if (chosen.reduce((sum, file) => sum + file.size, 0) > most * 1000)
    return toast(`At most ${most.toLocaleString("en")} kB can be sent at a time.`);
  files = await Promise.all(chosen.map(encoded));
  field("files").value = ""; // or choosing the same file again, once mended, would do nothing
  [roles, worksheets] = [{}, []];
  for (const id of ["worksheets", "columns", "reading"]) fill($(id));
  fill($("chosen"), files.map((file) => file.name).join(", "));
  form.hidden = false;
  $("done").hidden = true;
  await preview();
}

async function drawPast() {
  /** @type {Schemas["PastImport"][]} */
  const past = await api("GET /imports");
  const entries = past.slice(0, 20).map((one) => {
    const words = `${matchCount(one.matches)}, ${new Date(one.at / 1000).toLocaleString()}`;
    return h(
      "li",
      {},
      h("span", {}, words),
      one.undone ? h("span", { class: "quiet" }, "Undone") : button("Undo", () => undo(one)),
    );
  });
  fill($("past"), past.length > 0 && [h("h2", {}, "My imports"), h("ul", { class: "entries" }, entries)]);
}

/** @param {Schemas["PastImport"]} one */
async function undo(one) {
  const effect = h(
    "p",
    {},
    `Its ${matchCount(one.matches)} will be void, and any that it replaced will count again.`,
  );
  if (!(await ask("Undo this import?", "Undo it", effect))) return;
  await api(`POST /imports/${one.id}/undo`);
  $("done").hidden = true;
  await Promise.all([drawPast(), form.hidden || preview()]);
}

fill(
  $("game"),
  option("", "Work it out"),
  [...games, ...named].map((one) => option(one.key, one.title)),
);
drawGame();
on("files", "change", (event) => take(event.target.files));
addEventListener("dragover", (event) => {
  event.preventDefault();
  $("drop").classList.add("over");
});
addEventListener("dragleave", () => $("drop").classList.remove("over"));
addEventListener("drop", (event) => {
  event.preventDefault();
  $("drop").classList.remove("over");
  take(event.dataTransfer?.files ?? null).catch(complain);
});
on("form", "change", ({ target }) => {
  if (target.id === "game") drawGame();
  if ($("columns").contains(target)) roles[target.dataset.key] = target.value;
  if ($("worksheets").contains(target)) {
    worksheets = [...$("worksheets").querySelectorAll("input")]
      .filter((box) => box.checked)
      .map((box) => box.value);
    roles = {};
  }
  return preview();
});
// Only the button imports: Enter in a field must not store what has not been previewed.
onSubmit("form", preview);
on("confirm", "click", async () => {
  /** @type {Schemas["ImportPreview"]} */
  const done = await api("POST /imports", request()).catch((error) => {
    preview();
    drawPast().catch(() => {});
    throw error;
  });
  const added = done.matches.filter((match) => match.action !== "known");
  const link = h(
    "a",
    { href: added.length === 1 ? `/m/${added[0].id}` : "/stats" },
    added.length === 1 ? "Open it" : "See the statistics",
  );
  fill($("done"), h("h2", {}, `Imported ${matchCount(added.length)}`), h("p", {}, link));
  [form.hidden, $("done").hidden] = [true, false];
  await drawPast();
});
await drawPast().catch(complain);
