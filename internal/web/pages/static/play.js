// Spares the reload. It knows nothing of the rules: it loads the page that a link or a form leads to, and shows it.

import { restoreTyped } from "./form.js";
import { addressOf, here, inBrowser, startsEmpty } from "./host.js";
import { keep, kept } from "./kept.js";
import { cursorTile, focusCursor, putCursor } from "./keys.js";
import { load, pause } from "./load.js";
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

// The switches that are on are asked again after each move. They belong to one board.

const switchesOn = () => kept(`switches ${new URL(here()).pathname}`).split(",").filter(Boolean);
const setSwitches = questions => keep(`switches ${new URL(here()).pathname}`, questions.join(","));

// adoptSwitches turns on the switches that an address names, as a link's address may.
function adoptSwitches(address) {
  const named = parameter(address, "coach")?.split(",") ?? [];
  const asked = all("[data-switch]").map(link => link.dataset.question).filter(question => named.includes(question));
  if (asked.length && !switchesOn().length) setSwitches(asked);
  showSwitches();
}

// What is under way

let latest = new AbortController(); // of the last thing that the player did
let moving = false; // the board on show is about to be replaced
let followed; // the link that led to the move under way
let waiting = []; // what was tapped meanwhile: tiles, and the ids of links
let playing = false; // a shortest game plays by itself
let pressing, letGo; // a promise while a finger or a button is down, and what settles it
let language; // as chosen on this page, which Back then keeps
let lastTap, endingShown = -Infinity;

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
function show(page, part = ".screen, .sheet") {
  const focused = $(part).contains(document.activeElement) && document.activeElement;
  $(part).replaceWith(page.querySelector(part));
  restoreTyped();
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  Object.assign($("#trouble").dataset, page.getElementById("trouble").dataset);
  showSwitches();
  if ($(".ending")) endingShown = performance.now();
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

function showSwitches() {
  for (const link of all("[data-switch]")) {
    if (switchesOn().includes(link.dataset.question)) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
  const button = $("#autoplay");
  playing &&= Boolean(button && !button.disabled);
  if (button) button.textContent = playing ? button.dataset.pause : button.dataset.play;
}

// go shows another page, and only then asks the coach any question that the address holds.
// Each entry in the browser's history notes the position before it.
async function go(address, { group, form, replace } = {}) {
  const signal = begin();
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
    scrollTo(0, 0);
    show(answer.page);
    adoptSwitches(address);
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
  if ($("[data-switch]") && switchesOn().length && !parameter(here(), "coach")) ask(switchesOn().join(","));
  else if (playing) pause(1100, signal).then(() => playing && follow($("#next")), () => {});
  else catchUp(signal);
}

// ask leaves the board playable while the coach thinks, and adds nothing for Back to undo.
async function ask(question) {
  const signal = begin();
  const address = asking(here(), question);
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

// catchUp fetches what the solver had not answered when the page was sent.
async function catchUp(signal) {
  try {
    for (let wait = 100; wait < 20000 && $("[data-pending]"); wait *= 1.5) {
      await pause(wait, signal);
      show((await loadToShow(addressOf($("[data-pending]").dataset.pending), signal, { quiet: true })).page, "#live");
    }
  } catch {
    // the page is right as far as it goes
  }
}

function follow(link) {
  const address = target(link);
  const { question } = link.dataset;
  followed = link;
  if (link.id === "language") {
    language = parameter(address, "lang");
    go(setting(here(), "lang", language), { replace: true });
  } else if (link.matches("[data-switch]")) {
    const others = switchesOn().filter(other => other !== question);
    setSwitches(link.hasAttribute("aria-current") ? others : [...others, question]);
    showSwitches();
    ask(switchesOn().join(","));
  } else if (question) {
    ask(link.hasAttribute("aria-current") ? switchesOn().join(",") : question);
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

// isSlip tells a tap that was meant for what is gone: the second of a double tap, or a tap too many at the end.
function isSlip(event) {
  if (!event.detail || !event.target.closest(".stage")) return false;
  if ($(".ending")) return event.timeStamp - endingShown < 700;
  const earlier = lastTap;
  lastTap = event;
  return earlier && event.timeStamp - earlier.timeStamp < 300 && Math.hypot(event.x - earlier.x, event.y - earlier.y) < 20;
}

function onClick(event) {
  if (event.target.id === "autoplay") {
    playing = !playing;
    showSwitches();
    if (playing && !moving) follow($("#next"));
    return;
  }
  const link = event.target.closest(".screen a");
  if (!link || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  event.preventDefault();
  if (isSlip(event)) return;
  playing = false;
  const tile = link.matches(".group") && (event.detail ? tileAt(link, event) : cursorTile(link));
  if (tile) putCursor(tile);
  if (link.id === "share") share(link);
  else if (!moving || link.id === "home") link.hasAttribute("href") && follow(link);
  else if (link.matches(".tool, [data-question], #next, #previous, #language")) waiting.push(link.id); // these mean the same on the next page
  else if (tile && link !== followed) {
    waiting.push(tile);
    tile.classList.add("waiting");
  }
}

// revisit shows the page that the browser's address has come to. Back and Forward leave an old question out.
function revisit() {
  playing = false;
  if (!history.state) language = undefined; // a new address starts afresh, as it does with a reload
  const question = parameter(here(), "coach");
  const address = asking(here(), (question === "why" || !history.state) && question);
  go(language ? setting(address, "lang", language) : address, { replace: true });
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

addEventListener("submit", event => {
  event.preventDefault();
  go(addressOf(event.target.getAttribute("action")), { form: event.target });
});
addEventListener("popstate", revisit);
addEventListener("pageshow", event => event.persisted && $(".game") && revisit()); // the page may have been left in mid-move

document.documentElement.classList.add("script");
if (startsEmpty) {
  go(here(), { replace: true });
} else {
  restoreTyped();
  adoptSwitches(here());
  settle(latest.signal);
}
