// @ts-check
// Drops the second tap of a double tap, on every page, before any other script or the browser acts on that tap.

const sameSpot = 24; // pixels
// In milliseconds. A player may tap the same thing again quickly, but needs longer to see that something else has come under the finger.
const waitForSame = 200;
const waitForOther = 600;

/** @type {{x: number, y: number, time: number, meaning: string} | undefined} */
let last;

/**
 * Names what a finger has pressed. All the groups of one game have one name, and a button keeps its name from move to move.
 * @param {Element} target
 */
function meaningOf(target) {
  const control = target.closest("a, button");
  const page = location.pathname + (location.hash.startsWith("#/") ? location.hash.split("?")[0] : "");
  return [page, target.closest(".board") ? "board" : [control?.id, control?.textContent]].join();
}

addEventListener("click", event => {
  if (!event.detail || !(event.target instanceof Element)) return; // the keyboard has no double tap
  const tap = { x: event.x, y: event.y, time: event.timeStamp, meaning: meaningOf(event.target) };
  if (last && Math.hypot(tap.x - last.x, tap.y - last.y) < sameSpot && tap.time - last.time < (tap.meaning === last.meaning ? waitForSame : waitForOther)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!event.target.closest("label")) { // a label passes its tap on to its input
    last = tap;
  }
}, { capture: true });

export {};
