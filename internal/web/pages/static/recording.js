// @ts-check
// Enters in the record what the player has done on the page on show. Only the player's
// own moves give a score, so a link to someone else's finished game gives none.

import { better, persist, read, write } from "./record.js";
import { summary } from "./summary.js";

/** @typedef {import("./summary.js").GameSummary} GameSummary */

const newTry = { moves: "", coach: false, undo: false };

/** @type {(days: number) => number} */
const startOfDayIn = days => new Date().setHours(24 * days, 0, 0, 0);

/** @param {boolean} moved Whether the player's own move has led to this page. */
export function recordPage(moved) {
  const { Game: game, Rules: rules } = summary();
  if (!game) return;
  const solved = moved && game.Ended && game.Solved;
  const decided = solved || game.Helped || (game.Ended && !game.Solved);
  if (game.Drill) {
    if (decided) recordDrill(game.Drill, solved);
  } else if (game.Training) {
    if (decided) recordTraining(game.Training, solved, rules);
  } else {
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
 * Only the first answer counts, since that answer makes the mistake due on a later day.
 * @type {(position: string, solved: boolean, rules: import("./summary.js").Rules) => void}
 */
function recordTraining(position, solved, rules) {
  const mistake = read("mistake", position);
  if (!mistake?.due || mistake.due > Date.now()) return;
  const days = solved ? rules.DaysAfterSolves[mistake.solves] : rules.DaysAfterMiss;
  write("mistake", position, { solves: solved ? mistake.solves + 1 : 0, due: days ? startOfDayIn(days) : 0, at: Date.now() });
}

/** @type {(game: GameSummary, moved: boolean) => void} */
function recordDay(game, moved) {
  const known = read("day", game.Date);
  if (!moved && !game.Helped && !(known && game.Par)) return;
  const day = known ?? { par: 0, current: newTry };
  const current = { ...day.current, coach: day.current.coach || game.Helped };
  if (moved) {
    // A move from any position but the last follows Undo, Back, a new start or another player's moves.
    current.undo ||= game.Before !== current.moves;
    current.moves = game.Moves;
  }
  Object.assign(day, { par: game.Par || day.par, current });
  if (moved && game.Ended) {
    const score = { moves: game.Made, coach: current.coach, undo: current.undo, at: Date.now() };
    Object.assign(day, { first: day.first ?? score, best: better(day.best, score), current: newTry });
    persist();
  }
  write("day", game.Date, day);
}

/**
 * A game stays under way until its review has come, which may be on a later page.
 * @type {(game: GameSummary, moved: boolean) => void}
 */
function recordGame(game, moved) {
  const at = Date.now();
  if (moved) write("game", "latest", { page: game.Page, date: game.Date, made: game.Made, state: game.Ended ? "ended" : "playing", at });
  const latest = read("game", "latest");
  if (game.Reviewed && latest?.state === "ended" && latest.page === game.Page) {
    for (const position of game.Mistakes) write("mistake", position, { solves: 0, due: at, at });
    write("game", "latest", { ...latest, state: "reviewed" });
  }
}
