// A fork's first round, beside what happened in the original.
/** @import { Schemas, View } from "./types.js" */
import { api } from "./api.js";
import { cardRow } from "./cards.js";
import { $, fill, h } from "./dom.js";
import { nameOf, sideName, sidesOf, signed } from "./words.js";

/** @typedef {Schemas["Line"]} Line */

/** For a fork whose first round is played out. @param {View} view */
export async function drawComparison(view) {
  try {
    fill($("comparison"), compared(view, await api(`GET /matches/${view.id}/comparison`)));
  } catch (error) {
    fill($("comparison"), h("p", { class: "quiet" }, /** @type {Error} */ (error).message));
  }
}

/** @param {View} view @param {Schemas["ForkComparison"]} found */
function compared(view, { round, fork, original, parted }) {
  const seated = (/** @type {Line} */ line) => ({ ...view, players: line.players });

  /** @param {string} heading @param {(line: Line) => number[]} figures by seat */
  function points(heading, figures) {
    const rows = sidesOf(view).map((seats) => {
      const [now, was] = [fork, original].map((line) => sideName(seated(line), seats));
      const [here, there] = [fork, original].map((line) => figures(line)[seats[0]]);
      const name = [now, now !== was && h("small", {}, ` for ${was}`)];
      return row(name, [here, there, here === there ? "same" : signed(here - there)]);
    });
    return table([heading, "Here", "Original", "Change"], rows);
  }

  /** @param {Line} line @param {number} index */
  function trick(line, index) {
    const taken = line.tricks.at(index);
    return h(
      "div",
      {},
      taken && [cardRow(view.deck, taken.cards), h("small", {}, `to ${nameOf(seated(line), taken.taker)}`)],
    );
  }

  /** @param {string} label @param {Line} line @param {number} move */
  const choice = (label, line, move) =>
    h(
      "li",
      {},
      h("a", { href: `/m/${line.match}/replay?round=${round}&move=${move}` }, label),
      ": ",
      line.moves[move - 1],
    );

  const tricks = Array.from({ length: Math.max(fork.tricks.length, original.tricks.length) }, (_, n) => n)
    .filter((n) => JSON.stringify(fork.tricks[n]) !== JSON.stringify(original.tricks[n]))
    .map((n) => row([n + 1], [trick(fork, n), trick(original, n)]));
  return [
    points(`Round ${round}`, (line) => line.result.points),
    h("p", {}, parted ? `They part at move ${parted[0]}.` : "Every choice was the same."),
    parted && h("ul", {}, choice("Here", fork, parted[0]), choice("Original", original, parted[1])),
    tricks.length > 0 &&
      h(
        "details",
        { class: "tricks" },
        h("summary", {}, "The tricks that differ"),
        table(["Trick", "Here", "Original"], tricks),
      ),
    fork.status === "finished" &&
      original.status === "finished" &&
      points("In the end", (line) => line.scores),
  ];
}

/** @param {(Node | string | number | false)[]} name @param {(Node | string | number)[]} cells */
const row = (name, cells) =>
  h(
    "tr",
    {},
    h("th", { scope: "row", class: "text" }, name),
    cells.map((cell) => h("td", {}, cell)),
  );

/** @param {string[]} headings @param {Node[]} rows */
function table(headings, rows) {
  const top = headings.map((words, n) => h("th", { class: !n && "text" }, words));
  return h("table", { class: "figures" }, h("thead", {}, h("tr", {}, top)), h("tbody", {}, rows));
}
