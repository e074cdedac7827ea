// @ts-check
// Reads what the page on show says about itself, and fills in the page's phrases. The types are those of summary.go.

/**
 * @typedef {{DaysAfterMiss: number, DaysAfterSolves: number[], EasiestDrill: number, HardestDrill: number, SolvesToGoUp: number, MissesToGoDown: number}} Rules
 * @typedef {{Latest: string, UntilMidnight: number}} ArchiveSummary
 * @typedef {{
 *   Page: string, Date: string, Origin: string, Moves: string, Before: string, Made: number, Helped: boolean, Drill: string, Training: string,
 *   Ended: boolean, Solved: boolean, Par: number, Reviewed: boolean, Mistakes: string[],
 * }} GameSummary
 * @typedef {{Base: string, FirstDate: string, Rules: Rules, Game?: GameSummary, Archive?: ArchiveSummary}} Summary
 */

/** @type {(selector: string) => HTMLElement | null} */
export const find = selector => document.querySelector(selector);

/** @type {() => Summary} */
export const summary = () => JSON.parse(find("footer")?.dataset.summary ?? "{}");

/** @type {(phrase: string | undefined, ...values: Array<string | number>) => string} */
export const filled = (phrase, ...values) => (phrase ?? "").replace(/%[ds]/g, () => String(values.shift()));

/**
 * Shows an element, if the page has that element, with some values in the element's phrase.
 * @type {(selector: string, ...values: Array<string | number>) => void}
 */
export function say(selector, ...values) {
  const element = find(selector);
  if (element) Object.assign(element, { textContent: filled(element.dataset.phrase ?? "%s", ...values), hidden: false });
}

/** @type {(selector: string, shown: unknown) => void} */
export const reveal = (selector, shown) => void find(selector)?.toggleAttribute("hidden", !shown);

/** The pages' English writes the day before the month, and older browsers know Norwegian only as Bokmål. */
export const locale = () => ({ en: "en-GB", no: "nb" })[document.documentElement.lang] ?? document.documentElement.lang;

/**
 * Names the day of a time, or of a date such as 2024-11-28.
 * @type {(day: string | number, options?: Intl.DateTimeFormatOptions) => string}
 */
export const dayName = (day, options = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(typeof day === "string" ? `${day}T12:00` : day).toLocaleDateString(locale(), options);
