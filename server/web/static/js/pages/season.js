import { api } from "../api.js";
import { $, ask, h, on } from "../dom.js";

const schemes = `/league/schemes?${new URLSearchParams({ tag: $("season").dataset.tag ?? "" })}`;

/** @param {string} words */
function refuse(words) {
  $("scheme-problem").textContent = words;
  $("scheme-problem").hidden = false;
}

/** @param {string} route @param {object} [body] */
const change = (route, body) =>
  api(route, body).then(
    () => location.reload(),
    (error) => refuse(error.message),
  );

on("scheme-form", "submit", (event) => {
  event.preventDefault();
  const form = new FormData(event.target);
  const typed = (/** @type {string} */ name) => String(form.get(name)).trim();
  const points = [typed("points"), ...typed("by_size").split("\n")].filter((line) => line.trim());
  if (!points.length) return refuse("Give the points by place, such as 5, 3, 1.");
  return change(`PUT ${schemes}`, {
    points,
    best: typed("best") ? Number(typed("best")) : null,
    attendance: typed("attendance") || null,
    per: typed("per"),
    games: form.getAll("games"),
  });
});
on("remove-scheme", "click", async () => {
  const kept = h("p", {}, "The matches stay, and the page shows only their ratings.");
  if (await ask("Remove this season's scheme?", "Remove", kept)) await change(`DELETE ${schemes}`);
});
