// Line charts. Lines differ in their dashes as well as their colours.
import { fill, h, svg } from "./dom.js";
import uPlot from "../vendor/uPlot.esm.js";

const COLOURS = ["#2f9e55", "#3b82d6", "#d9772b", "#b25cc4", "#c9484a", "#1ba3a3", "#9a9230", "#888888"];
const DASHES = [[], [8, 4], [2, 4], [10, 3, 2, 3]];

/**
 * @param {HTMLElement} holder @param {string} label
 * @param {number[]} steps whole numbers along the bottom @param {[string, (number | null)[]][]} lines
 * @param {(step: number) => string} [stepName]
 */
export function drawChart(holder, label, steps, lines, stepName = String) {
  const style = (/** @type {string} */ name) => () => getComputedStyle(holder).getPropertyValue(name);
  const axis = {
    stroke: style("--quiet"),
    grid: { stroke: style("--line"), width: 1 },
    ticks: { show: false },
  };
  const series = lines.map((_, n) => ({
    stroke: COLOURS[n % 8],
    dash: DASHES[n % 4],
    width: 2,
    points: { show: false },
  }));
  const keys = series.map(({ stroke, dash }, n) => {
    const line = svg("path", {
      d: "M0 4H26",
      stroke,
      "stroke-width": 2.5,
      "stroke-dasharray": dash.join(" ") || null,
    });
    return h("span", {}, svg("svg", { "aria-hidden": true }, line), lines[n][0]);
  });
  const plot = h("div", { role: "img", "aria-label": label });
  holder.append(fill(h("div"), plot, h("p", { class: "legend" }, keys)));
  const chart = new uPlot(
    {
      width: plot.clientWidth,
      height: 170,
      series: [{}, ...series],
      scales: { x: { time: false } },
      axes: [
        {
          ...axis,
          size: 28,
          space: stepName === String ? 36 : 90,
          incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1e3, 1e4, 1e5],
          values: (_, ticks) => ticks.map((tick) => stepName(tick)),
        },
        {
          ...axis,
          size: (_, labels) => Math.max(38, 10 + 7 * Math.max(0, ...(labels ?? []).map((one) => one.length))),
        },
      ],
      padding: [8, stepName === String ? 10 : 36, 0, 0],
      legend: { show: false },
      cursor: { show: false },
    },
    [steps, ...lines.map(([, values]) => values)],
    plot,
  );
  new ResizeObserver(() => chart.setSize({ width: plot.clientWidth, height: 170 })).observe(plot);
}
