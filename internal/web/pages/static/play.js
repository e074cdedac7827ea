// Spares the reload. It knows nothing of the rules: it loads the page that a link or a form leads to, and shows it.

import "./taps.js";
import { fieldsOf, restoreTyped } from "./form.js";
import { addressOf, here, inBrowser, startsEmpty, thinkAhead } from "./host.js";
import { keep, kept } from "./kept.js";
import { cursorTile, focusCursor, putCursor } from "./keys.js";
import { load, pause } from "./load.js";
import { showOnward, trainingLink } from "./onward.js";
import { showProgress } from "./progress.js";
import { read, write } from "./record.js";
import { recordPage } from "./recording.js";
import { summary } from "./summary.js";
import { burst, fall, inColumns, tileAt, tilesIn } from "./tiles.js";

const $ = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const target = link => addressOf(link.getAttribute("href"));

// Addresses

const parameter = (address, name) => new URL(address).searchParams.get(name);
const isStep = address => ["step", "finish", "way"].some(name => parameter(address, name) !== null);

// setting returns an address with another value of a parameter, or with none.
function setting(address, name, value) {
  const url = new URL(address);
  const others = url.search.slice(1).split("&").filter(pair => pair && !pair.startsWith(`${name}=`));
  url.search = [...others, ...(value ? [`${name}=${value}`] : [])].join("&");
  return url.href;
}

const asking = (address, question) => setting(address, "coach", question);
const positionOf = address => setting(asking(address), "lang").split("#")[0];

// The language that a new address last named holds for every page, also for an earlier page in the browser's history.

const inLanguage = address => (read("language", "chosen") ? setting(address, "lang", read("language", "chosen")) : address);
const arrival = () => (history.state || !parameter(here(), "lang") ? inLanguage(here()) : here());

// The switches that are on are asked again after each move. They belong to one board.

const board = () => new URL(here()).pathname;
const switchesOn = () => kept(`switches ${board()}`);
const isLit = link => link.hasAttribute("aria-current");
const switchesWhere = test => all("[data-switch]").filter(test).map(link => link.dataset.question).join(",");

// questionAfter returns what is asked once one of the coach's buttons is pressed.
function questionAfter(link) {
  if (link.matches("[data-switch]")) return switchesWhere(other => (other === link) !== isLit(other));
  return isLit(link) ? switchesOn() : link.dataset.question;
}

// adoptSwitches turns on the switches that a question names, and no others. After a hint, the earlier switches come back.
function adoptSwitches(question) {
  const named = switchesWhere(link => question.split(",").includes(link.dataset.question));
  if (named || !question) keep(`switches ${board()}`, named);
  lightSwitches(named);
}

// lightSwitches shows which switches are being asked. The page with the answers comes with its own switches lit.
function lightSwitches(question) {
  for (const link of all("[data-switch]")) {
    if (question.split(",").includes(link.dataset.question)) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

// What is under way

let latest = new AbortController(); // of the last thing that the player did
let moving = false; // the board on show is about to be replaced
let followed; // the link that led to the move under way
let waiting = []; // what was tapped meanwhile: tiles, and the ids of links
let playing = false; // a shortest game plays by itself
let pressing, letGo; // a promise while a finger or a button is down, and what settles it
let midnight = Infinity; // when the archive on show gets a new latest board

function begin() {
  latest.abort();
  latest = new AbortController();
  moving = false;
  return latest.signal;
}

// loadToShow waits for a press to end, since a click is lost if its element is replaced half-way.
async function loadToShow(address, signal, options) {
  const answer = await load(address, signal, options);
  await pressing;
  signal.throwIfAborted();
  return answer;
}

// show replaces a part of the document, or all that is seen of it, by the same part of a page.
function show(page, { part = ".screen, .sheet", moved = false } = {}) {
  const focused = $(part).contains(document.activeElement) && document.activeElement;
  $(part).replaceWith(page.querySelector(part));
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  Object.assign($("#trouble").dataset, page.getElementById("trouble").dataset);
  personalise(moved);
  $(".history [aria-current]")?.scrollIntoView({ block: "nearest" });
  const place = document.getElementById(new URL(here()).hash.slice(1));
  place?.scrollIntoView({ block: "start" });
  const said = all("[data-announce]").map(e => e.textContent).join(" ");
  if ($("#announcer").textContent !== said) $("#announcer").textContent = said;
  if (!focused) return;
  const same = place?.querySelector("a") ?? (focused.id && $(`#${focused.id}:not(:disabled)`));
  if (same) same.focus({ preventScroll: true });
  else if (!focusCursor()) ($("#verdict") ?? $("#my-game"))?.focus({ preventScroll: true });
}

// personalise adds to a new page what only this browser knows.
function personalise(moved) {
  if (parameter(here(), "lang")) write("language", "chosen", document.documentElement.lang);
  if (!parameter(here(), "coach")) lightSwitches(switchesOn());
  midnight = Date.now() + (summary().Archive?.UntilMidnight ?? Infinity);
  restoreTyped();
  recordPage(moved);
  showOnward();
  showProgress();
  showAutoplay();
}

function showAutoplay() {
  const button = $("#autoplay");
  playing &&= Boolean(button && !button.disabled);
  if (button) button.textContent = playing ? button.dataset.pause : button.dataset.play;
}

// The archive opens where the player left it, and every other page at its top.
const scrollToPlace = () => scrollTo(0, $(".archive") ? +kept("archive place") : 0);

// go shows another page, and only then asks the coach any question that the address holds.
// Each entry in the browser's history notes the position before it.
async function go(address, { group, form, replace } = {}) {
  const signal = begin();
  if (!parameter(address, "lang")) address = inLanguage(address);
  const question = parameter(address, "coach") !== "why" && parameter(address, "coach");
  const page = question ? asking(address) : address;
  const hurry = !form && !parameter(page, "coach") && !isStep(page) && !page.includes("#");
  moving = Boolean(hurry || replace); // the board stays playable while a link waits for the solver
  group?.classList.add("waiting");
  try {
    const answer = await loadToShow(page, signal, { hurry, form });
    if (replace) history.replaceState(history.state ?? {}, "", inBrowser(answer.address));
    else history.pushState({ previous: positionOf(here()) }, "", inBrowser(answer.address));
    const left = inColumns(tilesIn($(".board")).filter(tile => !group?.contains(tile)));
    show(answer.page, { moved: Boolean(group) && !isStep(address) });
    scrollToPlace();
    const successors = new Map(group ? inColumns(tilesIn($(".board"))).map((tile, i) => [left[i], tile]) : []);
    if (group) burst(group, $(".board"));
    moving = false;
    waiting = waiting.map(tapped => (typeof tapped === "string" ? tapped : successors.get(tapped)));
    if (followWaiting()) return;
    await fall(successors);
  } catch {
    if (!signal.aborted) location.assign(inBrowser(address));
  }
  if (signal.aborted) return;
  if (question && $("[data-thinking]")) ask(question);
  else settle(signal);
}

// followWaiting acts on the first tap that was made during a move and still has something to act on.
function followWaiting() {
  while (waiting.length) {
    const tapped = waiting.shift();
    const link = typeof tapped === "string" ? $(`#${tapped}[href]`) : tapped?.closest("a");
    if (link) {
      follow(link);
      if (moving || !waiting.length) return true;
    }
  }
  return false;
}

// settle does what is left once a position is on show.
function settle(signal) {
  if (trainingLink()) go(addressOf(trainingLink()), { replace: true });
  else if ($("[data-switch]") && switchesOn() && !parameter(here(), "coach")) ask(switchesOn());
  else if (playing) pause(1100, signal).then(() => playing && follow($("#next")), () => {});
  else catchUp(signal);
}

// ask leaves the board playable while the coach thinks, and adds nothing for Back to undo.
async function ask(question) {
  const signal = begin();
  const address = asking(here(), question);
  adoptSwitches(question);
  keep("coached board", board());
  pause(300, signal).then(() => {
    $(".caption").className = "caption quiet";
    $(".caption").textContent = $("[data-thinking]").dataset.thinking;
  }, () => {});
  try {
    const { page } = await loadToShow(address, signal, { quiet: true });
    history.replaceState(history.state ?? {}, "", inBrowser(address));
    show(page);
    catchUp(begin());
  } catch {
    if (!signal.aborted) location.assign(inBrowser(address));
  }
}

// catchUp fetches what the solver had not answered when the page was sent. If the player
// has asked the coach in this game, catchUp then has each button's answer worked out in advance.
async function catchUp(signal) {
  try {
    for (let wait = 100; wait < 20000 && $("[data-pending]"); wait *= 1.5) {
      await pause(wait, signal);
      show((await loadToShow(addressOf($("[data-pending]").dataset.pending), signal, { quiet: true })).page, { part: "#live" });
    }
    const questions = kept("coached board") === board() ? all("[data-question]").map(questionAfter).filter(Boolean) : [];
    thinkAhead(questions.map(question => asking(here(), question)), signal);
  } catch {
    // the page is right as far as it goes
  }
}

function follow(link) {
  const address = target(link);
  followed = link;
  if (link.id === "language") {
    go(setting(here(), "lang", parameter(address, "lang")), { replace: true });
  } else if (link.dataset.question) {
    ask(questionAfter(link));
  } else if (link.matches("[data-back]") && history.state?.previous === positionOf(address)) {
    begin();
    moving = true;
    history.back();
  } else {
    const mistake = link.closest(".mistakes li"); // to which Back then returns
    if (mistake) history.replaceState(history.state, "", inBrowser(new URL(`#${mistake.id}`, here()).href));
    const group = link.matches(".group") ? link : link.id === "next" ? $(".board .chosen") : undefined;
    go(address, { group, replace: link.matches("[data-back]") || (isStep(address) && isStep(here())) });
  }
}

// share falls back on the clipboard, and then on showing the address to be copied.
async function share(link) {
  try {
    if (navigator.share) return await navigator.share({ text: link.dataset.text, url: link.href });
    await navigator.clipboard.writeText(`${link.dataset.text} ${link.href}`);
    link.textContent = $("#announcer").textContent = link.dataset.copied;
  } catch (error) {
    if (error.name !== "AbortError") prompt(link.dataset.text, link.href);
  }
}

function onClick(event) {
  if (event.target.id === "autoplay") {
    playing = !playing;
    showAutoplay();
    if (playing && !moving) follow($("#next"));
    return;
  }
  const link = event.target.closest(".screen a, .sheet a");
  if (!link || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  event.preventDefault();
  playing = false;
  const tile = link.matches(".group") && (event.detail ? tileAt(link, event) : cursorTile(link));
  if (tile) putCursor(tile);
  if (link.id === "share") share(link);
  else if (moving && link.matches(".tool, [data-question], #next, #previous, #language")) waiting.push(link.id); // these mean the same on the next page
  else if (!moving || !tile) link.hasAttribute("href") && follow(link);
  else if (link !== followed) {
    waiting.push(tile);
    tile.classList.add("waiting");
  }
}

// revisit shows the page that the browser's address has come to. Back and Forward leave an old question out.
function revisit() {
  playing = false;
  const question = parameter(here(), "coach");
  go(asking(arrival(), (question === "why" || !history.state) && question), { replace: true });
}

// refresh catches up with midnight, and with what other tabs have added to the record.
function refresh() {
  if (document.hidden || moving) return;
  if (Date.now() > midnight) return revisit();
  showOnward();
  showProgress();
}

addEventListener("click", onClick);
addEventListener("pointerdown", () => { pressing ??= new Promise(resolve => { letGo = resolve; }); });
// A touch's click may come a while after the finger has lifted.
for (const [end, delay] of [["click", 0], ["pointercancel", 0], ["contextmenu", 0], ["pointerup", 350]]) {
  addEventListener(end, () => {
    const [ended, release] = [pressing, letGo];
    setTimeout(() => {
      release?.();
      if (pressing === ended) pressing = undefined;
    }, delay);
  });
}

addEventListener("submit", async event => {
  event.preventDefault();
  const form = await fieldsOf(event.target);
  if (form) go(addressOf(event.target.getAttribute("action")), { form });
});
addEventListener("popstate", revisit);
addEventListener("pageshow", event => event.persisted && revisit()); // the page may have been left in mid-move
addEventListener("scroll", () => $(".archive") && keep("archive place", scrollY));
document.addEventListener("visibilitychange", refresh);
setInterval(() => Date.now() > midnight && refresh(), 10000); // one long timer would stall while the device sleeps

history.scrollRestoration = "manual";
document.documentElement.classList.add("script");
if (startsEmpty || (arrival() !== here() && parameter(arrival(), "lang") !== document.documentElement.lang)) {
  go(arrival(), { replace: true });
} else {
  if (switchesWhere(isLit)) adoptSwitches(switchesWhere(isLit));
  if (parameter(here(), "lang")) history.replaceState(history.state ?? {}, ""); // so that Back does not take this address for a new one
  personalise(false);
  scrollToPlace();
  settle(latest.signal);
}
