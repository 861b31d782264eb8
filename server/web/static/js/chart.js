// Line charts. Lines differ in their dashes as well as their colours.
import { fill, h, svg } from "./dom.js";
import { followPointing } from "./pointing.js";
import uPlot from "../vendor/uPlot.esm.js";

const COLOURS = ["#2f9e55", "#3b82d6", "#d9772b", "#b25cc4", "#c9484a", "#1ba3a3", "#9a9230", "#888888"];
const DASHES = [[], [8, 4], [2, 4], [10, 3, 2, 3]];
const KEYS = "The arrow keys read out its values.";

/** Something to point out on one of the lines. @typedef {{ step: number, line: number, words: string }} Mark */

/**
 * It gives a function that puts marks on the chart, in place of any before.
 * @param {HTMLElement} holder @param {string} label
 * @param {number[]} steps whole numbers along the bottom @param {[string, (number | null)[]][]} lines
 * @param {(step: number) => string} [stepName] on the axis
 * @param {(step: number) => string} [heading] above a step's values
 */
export function drawChart(holder, label, steps, lines, stepName = String, heading = stepName) {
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
  const keys = lines.map(([name], n) => h("span", {}, swatch(n), name));
  const plot = h("div", { role: "img", "aria-label": label, "aria-description": KEYS, tabindex: 0 });
  const values = h("div", { class: "values", role: "status" });
  const [rule, pins] = [h("div", { class: "rule", hidden: true }), h("div")];
  holder.append(h("div", { class: "chart" }, plot, values, h("p", { class: "legend" }, keys)));
  /** @type {Mark[]} */
  let marks = [];

  function drawMarks() {
    const placed = marks.map(({ step, line }) => {
      const value = lines[line][1][steps.indexOf(step)];
      if (value == null) return null;
      const pin = h("i", { class: "mark" });
      pin.style.translate = `${chart.valToPos(step, "x")}px ${chart.valToPos(value, "y")}px`;
      return pin;
    });
    fill(pins, placed);
  }

  /** @param {number | null} index */
  function showValues(index) {
    rule.hidden = index === null;
    if (index === null) return void fill(values);
    const left = chart.valToPos(steps[index], "x");
    rule.style.left = `${left}px`;
    values.classList.toggle("left", chart.over.offsetLeft + left > plot.clientWidth / 2);
    fill(
      values,
      h("b", {}, heading(steps[index])),
      lines.map(([name, line], n) =>
        h("p", {}, swatch(n), h("span", {}, name), h("b", {}, figure(line[index]))),
      ),
      marks.map(({ step, words }) => step === steps[index] && h("p", { class: "notice" }, words)),
    );
  }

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
      hooks: { draw: [drawMarks] },
    },
    [steps, ...lines.map(([, values]) => values)],
    plot,
  );
  new ResizeObserver(() => chart.setSize({ width: plot.clientWidth, height: 170 })).observe(plot);
  chart.over.append(rule, pins);
  const indexAt = (/** @type {number} */ x) => chart.posToIdx(x - chart.over.getBoundingClientRect().left);
  if (steps.length) followPointing(plot, steps.length, indexAt, showValues);
  return (/** @type {Mark[]} */ some) => {
    marks = some;
    chart.redraw(false);
  };
}

const figure = (/** @type {number | null} */ value) =>
  value?.toLocaleString("en-GB", { maximumFractionDigits: 2 }).replace("-", "−") ?? "–";

/** @param {number} n */
function swatch(n) {
  const line = svg("path", {
    d: "M0 4H26",
    stroke: COLOURS[n % 8],
    "stroke-width": 2.5,
    "stroke-dasharray": DASHES[n % 4].join(" ") || null,
  });
  return svg("svg", { "aria-hidden": true }, line);
}
