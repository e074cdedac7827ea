// @ts-check
// Fills in the page /progress from the record, and answers the page's buttons.

import { inTraining } from "./onward.js";
import { erase, fromFile, hadHelp, isUnsaved, readAll, toFile } from "./record.js";
import { dayName, find, locale, reveal, say } from "./summary.js";

/** @typedef {{over: number, at: number}} Dot */

const triesInMean = 10;

/** @type {(dots: Dot[], end: number) => number} */
function meanUpTo(dots, end) {
  const last = dots.slice(Math.max(end - triesInMean, 0), end);
  return last.reduce((sum, dot) => sum + dot.over, 0) / last.length;
}

export function showProgress() {
  if (!find(".progress")) return;
  const days = readAll("day").map(([, day]) => day).filter(day => day.first);
  const dots = days.flatMap(({ first, par }) => (first && par && !hadHelp(first) ? [{ over: Math.max(first.moves - par, 0), at: first.at }] : []));
  dots.sort((a, b) => a.at - b.at);
  const drills = readAll("drill").map(([, drill]) => drill);
  const waiting = inTraining().length;

  say("#played", days.length);
  say("#at-par", dots.filter(dot => dot.over === 0).length);
  say("#recent", dots.length ? `+${meanUpTo(dots, dots.length).toLocaleString(locale(), { maximumFractionDigits: 1 })}` : "–");
  say("#solved", drills.filter(drill => drill.solved).length);
  say("#clean", drills.filter(drill => drill.clean).length);
  say("#waiting", waiting);
  say("#learnt", readAll("mistake").length - waiting);
  reveal("#unsaved", isUnsaved());
  reveal("#no-tries", !dots.length);
  reveal("#tries", dots.length);
  find("#chart")?.replaceChildren(...(dots.length ? chart(dots) : []));
}

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => SVGElement} */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * The dots are evenly spaced, in the order of play, so that a pause in playing leaves no gap.
 * @param {Dot[]} dots
 */
function chart(dots) {
  const [left, right, top, bottom] = [40, 312, 10, 140];
  const step = Math.ceil(dots.reduce((most, dot) => Math.max(most, dot.over), 1) / 4);
  /** @type {(index: number) => number} */
  const x = index => (dots.length === 1 ? (left + right) / 2 : left + (right - left) * index / (dots.length - 1));
  /** @type {(over: number) => number} */
  const y = over => bottom - (bottom - top) * over / (4 * step);
  /** @type {(dot: Dot) => string} */
  const date = dot => dayName(dot.at, { day: "numeric", month: "short", year: "numeric" });
  return [
    ...[0, 1, 2, 3, 4].map(line => line * step).flatMap(over => [
      shape("path", { class: "grid", d: `M${left - 6} ${y(over)}H${right + 6}` }),
      shape("text", { x: left - 11, y: y(over) + 4, "text-anchor": "end" }, over ? `+${over}` : "0"),
    ]),
    shape("text", { x: left - 6, y: bottom + 24 }, date(dots[0])),
    shape("text", { x: right + 6, y: bottom + 24, "text-anchor": "end" }, date(dots[dots.length - 1])),
    ...dots.map((dot, i) => shape("circle", { class: dot.over ? "over" : "par", cx: x(i), cy: y(dot.over), r: dots.length > 60 ? 2 : 4 })),
    shape("polyline", { points: dots.map((_, i) => `${x(i)},${y(meanUpTo(dots, i + 1))}`).join(" ") }),
  ];
}

/** @param {string} outcome The name of one of the phrases of #outcome. */
function report(outcome) {
  showProgress();
  say("#outcome", find("#outcome")?.dataset[outcome] ?? "");
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.id === "save-record") {
    const download = `former-record-${new Date().toLocaleDateString("sv")}.json`; // Sweden writes 2024-11-28
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(toFile()), download }).click();
  } else if (target.id === "load-record") {
    find("#record-file")?.click();
  } else if (target.id === "erase-record" && confirm(target.dataset.sure)) {
    erase();
    report("erased");
  }
});

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "record-file" || !target.files?.length) return;
  report(await fromFile(target.files[0]));
  target.value = ""; // so that the same file can be chosen again
});
