// A round's points, or its bids and tricks: a line of fields for each player or team.
/** @import { Column, Draft } from "./drafts.js" */
/** @import { View } from "./types.js" */
import { button, h } from "./dom.js";
import { linesOf } from "./drafts.js";
import { sideName } from "./words.js";

const HEADINGS = { cards: "Card", bids: "Bid", tricks: "Tricks", points: "Points", places: "Place" };
const DIGITS = { inputmode: "numeric", pattern: " *-?[0-9]+ *", title: "A whole number" };

/**
 * @param {View} view @param {Draft} draft @param {number[]} seats those in the round
 * @param {() => void} onChange
 */
export function numberFields(view, draft, seats, onChange) {
  /** @param {Column} column @param {number[]} own */
  function cell(column, own) {
    const name = sideName(view, own);
    const mayRest = column === "points" && view.may_sit_out && !view.only;
    /** @type {HTMLInputElement} */
    const input = h("input", {
      ...(column === "cards" ? {} : DIGITS),
      value: draft.cells[column][own[0]],
      required: !mayRest,
      autocomplete: "off",
      maxlength: 13,
      "aria-label": `${HEADINGS[column]} for ${name}`,
      "data-key": `${column} ${own[0]}`,
      oninput: () => note(input.value.replace(/[−–]/, "-")),
    });

    /** @param {string} text */
    function note(text) {
      if (input.value !== text) input.value = text;
      draft.cells[column][own[0]] = text;
      onChange();
    }

    // A phone's number keys have no minus.
    function turnSign() {
      const text = input.value.trim();
      note(text.startsWith("-") ? text.slice(1) : `-${text}`);
      input.focus();
    }

    const sign = { "aria-label": `Plus or minus for ${name}`, "data-key": `sign ${own[0]}` };
    return column === "points" ? [button("±", turnSign, sign), input] : [input];
  }

  const headings = draft.columns.map((column) => h("span", { class: column }, HEADINGS[column]));
  const lines = linesOf(view, draft, seats).map((own) =>
    h(
      "div",
      {},
      h("span", { class: "name" }, sideName(view, own)),
      h(
        "span",
        { class: "cells" },
        draft.columns.flatMap((column) => cell(column, own)),
      ),
    ),
  );
  return h(
    "div",
    { class: "numbers" },
    h("div", { class: "quiet", "aria-hidden": true }, h("span", { class: "cells" }, headings)),
    lines,
  );
}
