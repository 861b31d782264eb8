// What the server says of uploaded sheets, in the page's words.
/** @import { Schemas } from "./types.js" */
import { h } from "./dom.js";

const SHOWN = 30;
/** @type {Record<string, string>} */
const ACTIONS = { added: "New", replaced: "Replaces", known: "Already here", conflict: "Differs" };
/** The server's messages name the command's flags, and these are the controls that do the same. @type {Record<string, string>} */
const CONTROLS = {
  game: "Game",
  cells: "Cells",
  column: "Columns",
  ignore: "Columns",
  option: "House rules",
  dates: "Dates",
  encoding: "Encoding",
  language: "Language",
  sheet: "Worksheets",
};

/** @param {number} count */
export const matchCount = (count) => `${count.toLocaleString("en")} ${count === 1 ? "match" : "matches"}`;

/** @param {string} words */
export function forThePage(words) {
  return words
    .replace(/, with --cells \w+.*?\./, ", under “Cells”.")
    .replaceAll(/--game points/g, "the game “Points”")
    .replaceAll(/\(--dates (\w+)\)/g, "($1)")
    .replace("Say which.", "Say which, under “Dates”.")
    .replace("Say --replace or --add.", "Choose below what to do.")
    .replace(" `gurka check --json` lists them all.", "")
    .replaceAll(/--(\w+)( HEADING=\w+)?/g, (flag, name) => (CONTROLS[name] ? `“${CONTROLS[name]}”` : flag));
}

/** @param {Schemas["Reading"][]} readings @param {(key: string) => string} title */
export function readingWords(readings, title) {
  const sentences = readings.map((one) => {
    const guess = (/** @type {string} */ what) => (one.guessed?.includes(what) ? " (a guess)" : "");
    const ignored = (one.columns ?? []).filter((use) => use.role === "ignored");
    return [
      one.games?.length && `${one.games.map(title).join(", ")}${guess("game")}`,
      one.cells && `cells as ${one.cells}${guess("cells")}`,
      one.layouts?.join(", "),
      one.encoding && `encoding ${one.encoding}${guess("encoding")}`,
      ignored.length && `ignoring ${ignored.map((use) => use.heading || use.letters).join(", ")}`,
      one.ignored_rows?.length && `ignoring ${one.ignored_rows.join(", ")}`,
    ]
      .filter(Boolean)
      .join("; ");
  });
  return [...new Set(sentences)].map((words) => `${words}.`).join(" ");
}

/** @param {Schemas["ImportPreview"]} found @param {(key: string) => string} title */
export function previewOf(found, title) {
  const { matches, faults, warnings, new_players } = found;
  const fresh = matches.filter((match) => match.action !== "known");
  const open = fresh.filter((match) => match.status === "playing").length;
  const known = matches.length - fresh.length;
  const listed = [...fresh, ...matches.filter((match) => match.action === "known")];
  const notes = [
    ...warnings.map(forThePage),
    open > 0 && `${matchCount(open)} did not reach the end, and will not count unless marked as over.`,
    known > 0 && `${matchCount(known)} ${known === 1 ? "is" : "are"} already here.`,
    new_players.length > 0 && `New players: ${new_players.join(", ")}.`,
  ];
  return [
    ...faults.map((words) => h("p", { class: "notice" }, forThePage(words))),
    ...notes.map((words) => words && h("p", {}, words)),
    listed.length > 0 &&
      h(
        "ul",
        { class: "entries" },
        listed.slice(0, SHOWN).map((match) => entry(match, title)),
      ),
    listed.length > SHOWN && h("p", { class: "quiet" }, `And ${matchCount(listed.length - SHOWN)} more.`),
  ];
}

/** @param {Schemas["Imported"]} match @param {(key: string) => string} title */
function entry(match, title) {
  const seats = match.players.map((name, seat) => ({
    name,
    place: match.places?.[seat],
    total: match.scores[seat],
  }));
  const scored = match.scores.some(Boolean) || !match.places;
  const result = seats
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ name, place, total }) => `${place ? `${place}. ` : ""}${name}${scored ? ` ${total}` : ""}`);
  const about = [title(match.game), match.played_on ?? "no date", match.status === "playing" && "unfinished"];
  return h(
    "li",
    {},
    h("span", {}, result.join(", "), h("small", {}, about.filter(Boolean).join(" · "))),
    h("span", { class: "quiet" }, ACTIONS[match.action]),
  );
}
