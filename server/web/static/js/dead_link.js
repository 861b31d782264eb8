import { $, fill, h } from "./dom.js";

/** What follows the # in the link, without what a chat program may have added. */
export const code = /\w*/.exec(location.hash.slice(1))?.[0] || "none";
addEventListener("hashchange", () => location.reload());

/** @param {Error & { code?: string }} error */
export function showDeadLink(error) {
  const passing = ["offline", "unavailable", "too_fast"].includes(error.code ?? "");
  fill(
    $("way-in"),
    h("h1", {}, passing ? "Please try again" : "This link does not work"),
    h("p", {}, error.message),
    h("a", { class: "button primary", href: "/" }, "Go to the front page"),
  );
}
