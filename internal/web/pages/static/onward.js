// @ts-check
// Points the links of the page on show at what the player has yet to do, and marks the played days in the archive.

import { hadHelp, isUnsaved, read, readAll } from "./record.js";
import { dayName, filled, find, reveal, say, summary } from "./summary.js";

/**
 * @typedef {import("./summary.js").Rules} Rules
 * @typedef {(selector: string, page: string) => void} Point
 */

/** Returns the mistakes that are not yet learnt, the soonest due first. */
export const inTraining = () => readAll("mistake").filter(([, mistake]) => mistake.due).sort((a, b) => a[1].due - b[1].due);

const due = () => inTraining().filter(([, mistake]) => mistake.due <= Date.now()).map(([position]) => position);

/** @type {(position?: string) => string} */
const trainingPage = position => (position ? `/play/${position}?train=1` : "/train");

/** On the page /train, returns the link to the first mistake that is due, if any is. */
export const trainingLink = () => (find("#training") && due().length ? summary().Base + trainingPage(due()[0]) : undefined);

/** @type {(rules: Rules) => number} */
function suitedLength(rules) {
  const latestFirst = readAll("drill").sort((a, b) => b[1].at - a[1].at).map(([name, drill]) => ({ length: parseInt(name), ...drill }));
  const length = latestFirst[0]?.length ?? rules.EasiestDrill;
  /** @type {(count: number, clean: boolean) => boolean} */
  const lastWere = (count, clean) => latestFirst.slice(0, count).filter(drill => drill.length === length && drill.clean === clean).length === count;
  const change = +lastWere(rules.SolvesToGoUp, true) - +lastWere(rules.MissesToGoDown, false);
  return Math.min(Math.max(length + change, rules.EasiestDrill), rules.HardestDrill);
}

/** @type {(length: number, after?: number) => string} */
function untriedDrill(length, after = 0) {
  let number = after < Number.MAX_SAFE_INTEGER ? after + 1 : 1;
  while (read("drill", `${length}/${number}`)) number++;
  return `/drill/${length}/${number}`;
}

/** @type {(date: string) => string} */
function pageOfDay(date) {
  const moves = read("day", date)?.current.moves;
  return `/play/${date}${moves ? `?moves=${moves}` : ""}`;
}

/**
 * Returns the latest date, up to a given date, that has no score and is not some other date. The date may be earlier than any board.
 * @type {(date: string, other?: string) => string}
 */
function unplayedDate(date, other) {
  while (read("day", date)?.first || date === other) date = new Date(Date.parse(date) - 24 * 3600e3).toISOString().slice(0, 10);
  return date;
}

export function showOnward() {
  const { Base: base, FirstDate: firstDate, Rules: rules, Game: game, Archive: archive } = summary();
  /** @type {Point} */
  const point = (selector, page) => find(selector)?.setAttribute("href", base + page);

  reveal("#unsaved", isUnsaved());
  if (find("#drill")) point("#drill", untriedDrill(suitedLength(rules)));
  const anotherDay = /\d{4}-\d\d-\d\d/.exec(find("#another-day")?.getAttribute("href") ?? "")?.[0];
  if (anotherDay && unplayedDate(anotherDay) >= firstDate) point("#another-day", pageOfDay(unplayedDate(anotherDay)));
  if (game?.Drill) {
    const [length, number] = game.Drill.split("/").map(Number);
    point("#next-drill, #more[href*='/drill/']", untriedDrill(length, number));
    const suited = game.Ended ? suitedLength(rules) : length;
    if (suited !== length) {
      say("#other-length", suited);
      point("#other-length", untriedDrill(suited));
    }
  }
  if (game?.Training) point("#next-mistake", trainingPage(due().find(position => position !== game.Training)));
  const returning = game?.Training ? read("mistake", game.Training) : find("#training") && inTraining()[0]?.[1];
  if (returning && returning.due > Date.now()) say("#returns", dayName(returning.due));
  if (archive) {
    showLeads(firstDate, archive.Latest, point);
    showDrills(rules, point);
    showScores(point);
  }
}

/** @type {(first: string, latest: string, point: Point) => void} */
function showLeads(first, latest, point) {
  let playing = read("game", "playing");
  if (playing?.date && !read("day", playing.date)?.current.moves) playing = undefined; // a file has brought back a game that is finished
  const underWay = playing ?? readAll("game").find(([name]) => name !== "playing")?.[1];
  reveal("#resume", underWay);
  if (underWay) {
    point("#resume", underWay.page);
    say("#resume strong", find("#resume strong")?.dataset[playing ? "playing" : "ended"] ?? "");
    say("#resume span span", underWay.date ? dayName(underWay.date) : find("#resume span span")?.dataset.own ?? "", underWay.made);
  }

  const mistakes = due();
  reveal("#train", mistakes.length);
  point("#train", trainingPage(mistakes[0]));
  say("#train span span", mistakes.length);

  const date = unplayedDate(latest, underWay?.date);
  reveal("#latest", date === latest);
  reveal("#unplayed", date !== latest && date >= first);
  point("#latest", pageOfDay(latest));
  point("#unplayed", pageOfDay(date));
  say("#unplayed span span", dayName(date));
}

/** @type {(rules: Rules, point: Point) => void} */
function showDrills(rules, point) {
  const suited = suitedLength(rules);
  for (let length = rules.EasiestDrill; length <= rules.HardestDrill; length++) {
    point(`#drill-${length}`, untriedDrill(length));
    find(`#drill-${length}`)?.classList.toggle("main", length === suited);
  }
  const drills = readAll("drill");
  if (drills.length) say("#drill-advice", drills.filter(([, drill]) => drill.solved).length, suited);
}

/** @param {Point} point */
function showScores(point) {
  const phrases = find(".calendar table")?.dataset ?? {};
  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("a.day"))) {
    const { date = "" } = link.dataset;
    point(`#${link.id}`, pageOfDay(date));
    const { best, par = 0 } = read("day", date) ?? {};
    if (!best) continue;
    const over = best.moves - (Number(link.querySelector("b")?.textContent) || par || NaN);
    say(`#${link.id} em`, `${over === 0 ? "✓" : over > 0 ? `+${over}` : best.moves}${hadHelp(best) ? "*" : ""}`);
    link.classList.add("played");
    link.classList.toggle("at-par", over === 0);
    link.setAttribute("aria-label", `${link.title}; ${filled(hadHelp(best) ? phrases.helped : phrases.score, best.moves)}`);
    reveal("#score-legend", true);
  }
}
