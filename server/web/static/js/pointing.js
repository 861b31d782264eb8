// Which of a chart's steps is meant, by mouse, finger or keyboard.

/**
 * @param {HTMLElement} plot @param {number} count of steps
 * @param {(clientX: number) => number} indexAt @param {(index: number | null) => void} show
 */
export function followPointing(plot, count, indexAt, show) {
  /** @type {number | null} */
  let shown = null;

  /** @param {number | null} wanted */
  function point(wanted) {
    const index = wanted === null ? null : Math.max(0, Math.min(count - 1, wanted));
    if (index !== shown) show((shown = index));
  }

  plot.onpointerdown = plot.onpointermove = (event) => point(indexAt(event.clientX));
  // A finger leaves at the end of every tap, and then the values stay until the focus goes.
  plot.onpointerleave = (event) => event.pointerType === "mouse" && point(null);
  plot.onpointerup = () => plot.focus({ preventScroll: true });
  plot.onpointercancel = plot.onblur = () => point(null);
  plot.onfocus = () => point(shown ?? count - 1);
  plot.onkeydown = (event) => {
    const [at, page] = [shown ?? count - 1, Math.ceil(count / 10)];
    const wanted = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      PageUp: at - page,
      PageDown: at + page,
      Home: 0,
      End: count - 1,
      Escape: null,
    }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    point(wanted);
  };
}
