// One seat's analysis of a match. The server keeps it, and works on it a round at a time.
/** @import { Schemas } from "./types.js" */
import { api } from "./api.js";

/** @typedef {Schemas["Decision"]} Decision */

/** Each seat has its own, and files an answer under the round that it asked about. */
export class Analysis {
  /** How many are finished, or null until the server has said. @type {number | null} */
  rounds = null;
  /** The rounds that are yet to be analysed. @type {Set<number>} */
  pending = new Set();
  /** By the version of the move. Every mistake that is known is here. @type {Map<number, Decision>} */
  decisions = new Map();
  /** The rounds of which every choice is in `decisions`, or on its way. @type {Set<number>} */
  #fetched = new Set();
  /** @type {AbortController | null} */
  #running = null;
  #path;
  #onChange;

  /** @param {string} match @param {number} seat @param {() => void} onChange */
  constructor(match, seat, onChange) {
    this.seat = seat;
    this.#path = `/matches/${match}`;
    this.#onChange = onChange;
  }

  get running() {
    return this.#running !== null;
  }

  get mistakes() {
    return [...this.decisions.values()].filter((one) => one.mistake);
  }

  /** Learn what has been worked out before, by anyone. */
  async recall() {
    if (this.rounds !== null) return;
    /** @type {Schemas["Review"]} */
    const { rounds, pending, mistakes } = await api(`GET ${this.#path}/review?seat=${this.seat}`);
    if (this.rounds !== null) return;
    [this.rounds, this.pending] = [rounds, new Set(pending)];
    this.#file(mistakes);
  }

  /** The sound choices of a finished round too, unless that would take thinking. @param {number} round */
  async recallRound(round) {
    if (!this.rounds || this.pending.has(round) || this.#fetched.has(round)) return;
    await this.#fetch(round);
  }

  /** Through all that is pending. @param {() => number} inSight the round to take next, if it is pending */
  async run(inSight) {
    const own = (this.#running = new AbortController());
    this.#onChange();
    try {
      await this.recall();
      while (this.pending.size) {
        const [first] = this.pending;
        await this.#fetch(this.pending.has(inSight()) ? inSight() : first, own.signal);
      }
    } catch (error) {
      if (!own.signal.aborted) throw error;
    } finally {
      if (this.#running === own) this.stop();
    }
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.#onChange();
  }

  /** @param {number} round @param {AbortSignal} [signal] */
  async #fetch(round, signal) {
    this.#fetched.add(round);
    try {
      const found = await api(
        `GET ${this.#path}/analysis?round=${round}&seat=${this.seat}`,
        undefined,
        signal,
      );
      this.pending.delete(round);
      this.#file(found);
    } catch (error) {
      this.#fetched.delete(round);
      throw error;
    }
  }

  /** @param {Decision[]} found */
  #file(found) {
    for (const one of found) this.decisions.set(one.version, one);
    this.#onChange();
  }
}
