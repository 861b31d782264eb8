/** @import { Schemas } from "../types.js" */
import { drawChart } from "../chart.js";

for (const holder of document.querySelectorAll("div")) {
  if (!holder.dataset.history) continue;
  /** @type {Schemas["Milestone"][]} */
  const history = JSON.parse(holder.dataset.history);
  const steps = history.map((_, index) => index);
  const day = (/** @type {number} */ step) => history[step]?.day ?? "";
  if (history.filter((one) => one.rating !== null).length > 1) {
    drawChart(holder, "Rating over time", steps, [["Rating", history.map((one) => one.rating)]], day);
  }
  /** @type {[string, number[]][]} */
  const results = [
    ["Wins so far", history.map((one) => one.wins)],
    ["Losses so far", history.map((one) => one.losses)],
  ];
  drawChart(holder, "Results over time", steps, results, day);
}
