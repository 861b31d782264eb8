// Writing in a score pad so that an entry is made once, whatever happens to the answer.
/** @import { Seen, View } from "./types.js" */
import { api } from "./api.js";
import { toast } from "./dom.js";

const PATIENCE = 20_000; // milliseconds; a phone that changes networks may never get its answer

/**
 * Send an entry until it is known to be saved or refused. It names the view's version, so a repeat
 * is refused, and the event after that version then tells whose entry got there.
 * @param {View} view @param {string} route @param {object} body @param {(event: Seen) => boolean} isOurs
 */
export async function writeOnce({ id, version }, route, body, isOurs) {
  /** @param {string} request @param {object} [sent] */
  const call = (request, sent) => api(request, sent, AbortSignal.timeout?.(PATIENCE));
  const versioned = route === "void" ? body : { ...body, version };
  for (let tries = 0; ; tries++) {
    const failure = await call(`POST /matches/${id}/${route}`, versioned).then(
      () => null,
      (error) => error,
    );
    if (!failure) return;
    /** @type {Seen[] | null} */
    const next = await call(`GET /matches/${id}/events?after=${version}&limit=1`).catch((error) =>
      error.code === "offline" ? null : [],
    );
    if (next?.some(isOurs)) return;
    if (next && failure.code !== "offline") throw failure;
    toast("No answer from the server yet. There is no need to enter it again: this page keeps trying.");
    await new Promise((resume) => setTimeout(resume, Math.min(5000, 250 * 2 ** tries)));
  }
}
