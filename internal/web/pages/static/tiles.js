// Finds and moves the board's tiles. It knows nothing of the rules, except that falling keeps a column's order.

export const side = 100; // of a cell, in the board's units
export const tilesIn = element => [...(element?.querySelectorAll(".tile") ?? [])];
export const place = tile => ({ x: +tile.getAttribute("x"), y: +tile.getAttribute("y") });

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

export async function burst(group) {
  if (!motion.matches) return;
  await Promise.allSettled(tilesIn(group).map(tile => {
    const { x, y } = place(tile);
    const transformOrigin = [`${x}px ${y}px`, `${x}px ${y}px`];
    return tile.animate({ scale: [1, 0], transformOrigin }, { duration: 90, easing: "ease-in", fill: "forwards" }).finished;
  }));
}

// unburst shows a group's tiles again, faded, while its move cannot be made.
export function unburst(group) {
  for (const tile of tilesIn(group)) {
    tile.getAnimations().forEach(animation => animation.cancel());
    tile.classList.add("waiting");
  }
}

// fall takes a map from each tile of the last board to the same tile on this board.
export async function fall(successors) {
  if (!motion.matches) return;
  await Promise.allSettled([...successors].map(([before, tile]) => {
    const drop = place(tile).y - place(before).y;
    return drop && tile.animate({ translate: [`0 ${-drop}px`, "0 0"] }, { duration: 15 * Math.sqrt(drop), easing: "ease-in" }).finished;
  }));
}
