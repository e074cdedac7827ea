// @ts-check
// Enters in the record what the player has done on the page on show. A game gives a score only
// when the player makes its last move, and counts as helped unless the player has made every move.

import { better, persist, read, remove, write } from "./record.js";
import { summary } from "./summary.js";

/** @typedef {import("./summary.js").GameSummary} GameSummary */

/** @type {GameSummary | undefined} */
let previous; // the game on the page before this page

/** @type {(days: number) => number} */
const startOfDayIn = days => new Date().setHours(24 * days, 0, 0, 0);

/** @type {(moves: string, game: string) => boolean} */
const isShortOf = (moves, game) => moves !== game && game.startsWith(moves);

/** @param {boolean} moved Whether the player's own move has led to this page. */
export function recordPage(moved) {
  const { Game: game, Rules: rules } = summary();
  const wentBack = Boolean(game && previous && !previous.Ended && game.Date === previous.Date && isShortOf(game.Moves, previous.Moves));
  previous = game;
  if (!game) return;
  const solved = moved && game.Ended && game.Solved;
  const decided = solved || game.Helped || (game.Ended && !game.Solved);
  if (game.Drill) {
    if (decided) recordDrill(game.Drill, solved);
  } else if (game.Training) {
    if (decided) recordTraining(game.Training, solved, rules);
  } else {
    if (game.Helped && (game.Date || game.Origin)) changeTry(game.Date || game.Origin, { coach: true });
    if (wentBack && read("day", game.Date)?.current.moves) changeTry(game.Date, { undo: true });
    if (game.Date) recordDay(game, moved);
    recordGame(game, moved);
  }
}

/** @type {(name: string, solved: boolean) => void} */
function recordDrill(name, solved) {
  const drill = read("drill", name) ?? { solved, clean: solved, at: Date.now() };
  write("drill", name, { ...drill, solved: drill.solved || solved });
}

/**
 * An answer counts only while the mistake is due, so a second try on the same day changes nothing.
 * @type {(position: string, solved: boolean, rules: import("./summary.js").Rules) => void}
 */
function recordTraining(position, solved, rules) {
  const mistake = read("mistake", position);
  if (!mistake?.due || mistake.due > Date.now()) return;
  const days = solved ? rules.DaysAfterSolves[mistake.solves] : rules.DaysAfterMiss;
  write("mistake", position, { solves: solved ? mistake.solves + 1 : 0, due: days ? startOfDayIn(days) : 0, at: Date.now() });
}

/** @type {(date: string) => import("./record.js").Day} */
const dayOf = date => read("day", date) ?? { par: 0, current: { moves: "", coach: false, undo: false, at: 0 } };

/** @type {(date: string, change: Partial<import("./record.js").Try>) => void} */
function changeTry(date, change) {
  const day = dayOf(date);
  write("day", date, { ...day, current: { ...day.current, ...change, at: Date.now() } });
}

/** @type {(game: GameSummary, moved: boolean) => void} */
function recordDay(game, moved) {
  const { moves } = dayOf(game.Date).current;
  // A player who opens the date afresh may repeat the saved moves. Any other move
  // that does not follow the saved moves comes after a step back, or after another player's moves.
  if (moved && !moves.startsWith(game.Moves)) changeTry(game.Date, { moves: game.Moves, ...(game.Before !== moves && { undo: true }) });

  const day = read("day", game.Date);
  if (!day || !game.Ended) return;
  write("day", game.Date, { ...day, par: game.Par || day.par });
  if (!moved) return;
  const score = { moves: game.Made, coach: day.current.coach, undo: day.current.undo, at: Date.now() };
  write("day", game.Date, { ...dayOf(game.Date), first: day.first ?? score, best: better(day.best, score) });
  // What the coach has shown helps every later try, and the review shows better moves.
  changeTry(game.Date, { moves: "", undo: false, coach: score.coach || !game.Solved });
  persist();
}

/**
 * A finished game is kept until its review has come, which may be on a later page or visit.
 * @type {(game: GameSummary, moved: boolean) => void}
 */
function recordGame(game, moved) {
  const at = Date.now();
  const name = game.Page.split("&")[0]; // without the date that a position comes from, which may be found later
  if (moved) write("game", game.Ended ? name : "playing", { page: game.Page, date: game.Date, made: game.Made, at });
  if (moved && game.Ended && read("game", "playing")?.page.split("?")[0] === name.split("?")[0]) remove("game", "playing");
  if (!game.Reviewed || !read("game", name)) return;
  for (const position of game.Mistakes) {
    if (!read("mistake", position)?.due) write("mistake", position, { solves: 0, due: at, at });
  }
  remove("game", name);
}
