// A tap that submits puts something else under the finger: the next round's keys, or a question.

const WINDOW = 600; // milliseconds
const REACH = 30; // pixels

/** From now on, a tap on the spot where one has just submitted a form is taken for a slip. */
export function ignoreDoubleTaps() {
  /** @type {{ x: number, y: number, at: number } | undefined} */
  let latest;
  /** @type {typeof latest} */
  let submitting;

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A key press clicks too, with no count and no place.
    latest = event.detail ? { x: event.clientX, y: event.clientY, at: Date.now() } : undefined;
    if (!latest || !submitting || latest.at - submitting.at > WINDOW) return;
    if (Math.hypot(latest.x - submitting.x, latest.y - submitting.y) > REACH) {
      submitting = undefined;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("submit", () => (submitting = latest), { capture: true });
  addEventListener("input", () => (submitting = undefined), { capture: true });
}
