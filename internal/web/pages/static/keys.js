// Lets the keyboard choose groups and ask the coach. The cursor is a cell, and stays there when a move is made.

import { place, side } from "./tiles.js";

let cursor = { x: 0, y: 8 * side };
let refocusing = false;

const playableTiles = () => [...document.querySelectorAll("a.group .tile")];
const distance = tile => Math.abs(place(tile).x - cursor.x) + Math.abs(place(tile).y - cursor.y);
const nearest = tiles => tiles.sort((a, b) => distance(a) - distance(b))[0];

export const cursorTile = group => nearest([...group.querySelectorAll(".tile")]);

export function putCursor(tile) {
  cursor = place(tile);
}

// focusCursor focuses the group at the cursor, or else the top of its column, or else the nearest group.
export function focusCursor() {
  const tile = nearest(playableTiles().filter(tile => place(tile).x === cursor.x)) ?? nearest(playableTiles());
  refocusing = true;
  tile?.parentNode.focus({ preventScroll: true });
  refocusing = false;
  return Boolean(tile);
}

// steer goes to the next group in a direction, keeping to the cursor's line if it can.
function steer(dx, dy) {
  const current = document.activeElement.closest(".group");
  if (!current) return focusCursor();
  putCursor(cursorTile(current));
  const ahead = playableTiles().filter(tile =>
    tile.parentNode !== current && (place(tile).x - cursor.x) * dx + (place(tile).y - cursor.y) * dy > 0);
  const inLine = ahead.filter(tile => (dx ? place(tile).y === cursor.y : place(tile).x === cursor.x));
  const tile = nearest(inLine) ?? nearest(ahead);
  if (tile) {
    putCursor(tile);
    tile.parentNode.focus();
  }
}

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const shortcuts = { Backspace: "#undo-move[href]", ArrowLeft: "#previous[href]", ArrowRight: "#next[href]" };

addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || !document.querySelector(".game")) return;
  const link = document.querySelector(shortcuts[event.key] ?? `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`);
  if (link) link.click();
  else if (arrows[event.key] && document.querySelector(".board")) steer(...arrows[event.key]);
  else return;
  event.preventDefault();
});

addEventListener("focusin", ({ target }) => {
  if (target.matches(".group") && !refocusing) putCursor(cursorTile(target));
});
