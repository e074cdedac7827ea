// Finds and moves the board's tiles. It knows nothing of the rules, except that falling keeps a column's order.

export const side = 100; // of a cell, in the board's units
export const tilesIn = element => [...(element?.querySelectorAll(".tile") ?? [])];
export const place = tile => ({ x: +tile.getAttribute("x"), y: +tile.getAttribute("y") });

const burstTime = 80;
const motion = matchMedia("(prefers-reduced-motion: no-preference)");

// inColumns orders tiles so that those that a move leaves line up with those of the next board.
export const inColumns = tiles => tiles.sort((a, b) => place(a).x - place(b).x || place(a).y - place(b).y);

// tileAt returns the tile of a group that is nearest to a click.
export function tileAt(group, { clientX, clientY }) {
  const distance = tile => {
    const box = tile.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
  };
  return tilesIn(group).sort((a, b) => distance(a) - distance(b))[0];
}

// burst shrinks copies of a group's tiles on the next board, so that the next board need not wait.
export function burst(group, board) {
  if (!motion.matches || !board) return;
  const ghost = board.appendChild(document.createElementNS(board.namespaceURI, "g"));
  ghost.classList.add("ghost", group.classList[1]); // which is the colour
  const shrinking = tilesIn(group).map(tile => {
    const { x, y } = place(tile);
    const transformOrigin = [`${x}px ${y}px`, `${x}px ${y}px`];
    const copy = ghost.appendChild(tile.cloneNode());
    copy.removeAttribute("class");
    return copy.animate({ scale: [1, 0], transformOrigin }, { duration: burstTime, easing: "ease-in", fill: "forwards" }).finished;
  });
  Promise.allSettled(shrinking).then(() => ghost.remove());
}

// fall takes a map from each tile of the last board to the same tile on this board.
export async function fall(successors) {
  if (!motion.matches) return;
  await Promise.allSettled([...successors].map(([before, tile]) => {
    const drop = place(tile).y - place(before).y;
    return drop && tile.animate({ translate: [`0 ${-drop}px`, "0 0"] }, { delay: burstTime, duration: 15 * Math.sqrt(drop), easing: "ease-in", fill: "backwards" }).finished;
  }));
}
