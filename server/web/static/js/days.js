// The day that a match was played. It goes by this device's calendar: the server's may be elsewhere.
import { ask, h } from "./dom.js";

const YEAR = 366 * 86_400_000;

/** Such as 2026-03-14. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Ask about a day that looks like a slip of the finger. True if it is to stand. @param {string} day */
export async function confirmDay(day) {
  const age = Date.parse(today()) - Date.parse(day);
  const doubt = age < 0 ? "That day has not come yet." : age > YEAR && "That is more than a year ago.";
  if (!doubt) return true;
  const words = new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return Boolean(await ask(`Played on ${words}?`, "Yes, that day", h("p", {}, doubt)));
}
