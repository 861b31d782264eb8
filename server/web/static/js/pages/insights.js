/** @import { Schemas } from "../types.js" */
import { drawChart } from "../chart.js";

const holder = document.getElementById("trend");
if (holder) {
  /** @type {Schemas["InsightRow"][]} */
  const rows = JSON.parse(holder.dataset.rows ?? "[]");
  const { scale, title = "" } = holder.dataset;
  const unit = scale === "share" ? ", %" : scale === "seconds" ? ", seconds" : "";
  const figure = (/** @type {number | null} */ value) =>
    value === null ? null : Number((scale === "share" ? 100 * value : value).toFixed(2));
  // Months without play keep their room, so that the slope is true.
  const steps = rows.map((row) => 12 * Number(row.label.slice(0, 4)) + Number(row.label.slice(5)) - 1);
  const month = (/** @type {number} */ step) =>
    `${Math.floor(step / 12)}-${String((step % 12) + 1).padStart(2, "0")}`;
  drawChart(
    holder,
    `${title}, by month`,
    steps,
    [[title + unit, rows.map((row) => figure(row.value))]],
    month,
  );
}
