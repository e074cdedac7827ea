// Spares the reload, lets tiles fall, and adds keys. It knows nothing of the
// rules: it fetches the page that a link leads to, and shows its #live element.

const side = 100; // of a cell, in the board's units
const $ = selector => document.querySelector(selector);
const tilesIn = element => [...element.querySelectorAll(".tile")];
const place = tile => ({ x: +tile.getAttribute("x"), y: +tile.getAttribute("y") });
const target = link => link?.getAttribute("href");
const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
const motion = matchMedia("(prefers-reduced-motion: no-preference)");

// A hint is for one position, but these questions are asked again after each move.
const lasting = "[data-question=par], [data-question=costs]";
const standingQuestion = () => $(`:is(${lasting})[aria-current]`)?.id;

let standing = standingQuestion();
let latest = new AbortController(); // of the last thing that the player did
let moving = false; // the board on show is about to be replaced
let playing = false; // a shortest game plays by itself
let pressing, letGo; // a promise while a finger or a button is down, and what settles it
let cursor = { x: 0, y: 8 * side };

function begin() {
  latest.abort();
  latest = new AbortController();
  moving = false;
  return latest.signal;
}

// load with hurry asks the server not to wait for the solver.
async function load(address, signal, hurry) {
  const response = await fetch(address, { signal, headers: hurry ? { Prefer: "wait=0" } : {} });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  await pressing; // a click is lost if its element is replaced half-way
  signal.throwIfAborted();
  if (!page.getElementById("live")) throw new Error(response.statusText);
  return page;
}

function show(page) {
  const focused = $("#live").contains(document.activeElement) && document.activeElement;
  $("#live").replaceWith(page.getElementById("live"));
  showPlaying();
  $(".history [aria-current]")?.scrollIntoView({ block: "nearest" });
  const said = [...document.querySelectorAll("[data-announce]")].map(e => e.textContent).join(" ");
  if ($("#announcer").textContent !== said) $("#announcer").textContent = said;
  if (focused) {
    const same = focused.id && $(`#${focused.id}:is([href], :enabled)`);
    (same || nearestGroup() || $("#verdict") || $("#my-game"))?.focus({ preventScroll: true });
  }
}

// go shows another position. If it cannot, the browser is sent there and shows why.
async function go(address, { group, push = true } = {}) {
  const signal = begin();
  moving = true;
  try {
    const left = group && tilesIn($(".board")).filter(tile => !group.contains(tile)).map(place);
    const [page] = await Promise.all([load(address, signal, !address.includes("step=")), group && burst(group)]);
    signal.throwIfAborted();
    if (push) history.pushState(null, "", address);
    show(page);
    moving = false;
    await fall(left);
  } catch {
    if (!signal.aborted) location.assign(address);
  }
  if (signal.aborted) return;
  const question = standing && $(`#${standing}:not([aria-current])`);
  if (question) ask(target(question));
  else if (playing) playOn(signal);
  else catchUp(signal);
}

// ask leaves the board playable while the coach thinks, and adds nothing for Back to undo.
async function ask(address) {
  const signal = begin();
  const thinking = setTimeout(() => {
    if (signal.aborted) return;
    $(".caption").className = "caption quiet";
    $(".caption").textContent = $("[data-thinking]").dataset.thinking;
  }, 300);
  try {
    show(await load(address, signal));
    history.replaceState(null, "", address);
    standing = standingQuestion();
  } catch {
    if (!signal.aborted) location.assign(address);
  }
  clearTimeout(thinking);
}

// catchUp fetches what the solver had not answered when the page was sent.
async function catchUp(signal) {
  for (let wait = 100; wait < 20000 && $("[data-pending]"); wait *= 1.5) {
    await pause(wait);
    try {
      show(await load($("[data-pending]").dataset.pending, signal));
    } catch {
      return; // the page is right as far as it goes
    }
  }
}

async function burst(group) {
  if (!motion.matches) return;
  await Promise.all(tilesIn(group).map(tile => {
    const { x, y } = place(tile);
    const transformOrigin = [`${x}px ${y}px`, `${x}px ${y}px`];
    return tile.animate({ scale: [1, 0], transformOrigin }, { duration: 90, easing: "ease-in", fill: "forwards" }).finished;
  }));
}

// fall takes where the remaining tiles were. Falling keeps their order in each column.
async function fall(places) {
  if (!places || !motion.matches || !$(".board")) return;
  const byColumn = (a, b) => a.x - b.x || a.y - b.y;
  places.sort(byColumn);
  const tiles = tilesIn($(".board")).sort((a, b) => byColumn(place(a), place(b)));
  await Promise.all(tiles.map((tile, i) => {
    const drop = place(tile).y - places[i].y;
    return drop && tile.animate({ translate: [`0 ${-drop}px`, "0 0"] }, { duration: 15 * Math.sqrt(drop), easing: "ease-in" }).finished;
  }));
}

async function playOn(signal) {
  await pause(1100);
  if (playing && !signal.aborted) follow($("#next"));
}

function showPlaying() {
  const button = $("#autoplay");
  playing &&= Boolean(button && !button.disabled);
  if (button) button.textContent = playing ? button.dataset.pause : button.dataset.play;
}

function follow(link) {
  const group = link.matches(".group") ? link : link.id === "next" && $(".board .chosen");
  if (!link.dataset.question) go(target(link), { group });
  else ask(target(link));
}

const distance = tile => Math.abs(place(tile).x - cursor.x) + Math.abs(place(tile).y - cursor.y);
const nearest = tiles => tiles.sort((a, b) => distance(a) - distance(b))[0];
const playableTiles = () => [...document.querySelectorAll("a.group .tile")];
const nearestGroup = () => nearest(playableTiles())?.parentNode;

// steer goes to the next group in a direction, keeping to the cursor's line if it can.
function steer(dx, dy) {
  const current = document.activeElement.closest(".group");
  if (!current) return nearestGroup()?.focus();
  const ahead = playableTiles().filter(tile =>
    tile.parentNode !== current && (place(tile).x - cursor.x) * dx + (place(tile).y - cursor.y) * dy > 0);
  const inLine = ahead.filter(tile => (dx ? place(tile).y === cursor.y : place(tile).x === cursor.x));
  const tile = nearest(inLine) ?? nearest(ahead);
  if (tile) {
    cursor = place(tile);
    tile.parentNode.focus();
  }
}

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const shortcuts = { Backspace: "#undo-move[href]", ArrowLeft: "#previous[href]", ArrowRight: "#next[href]" };
const modified = event => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

function onKey(event) {
  if (modified(event)) return;
  const link = shortcuts[event.key] && $(shortcuts[event.key]);
  if (link) link.click();
  else if (arrows[event.key] && $(".board")) steer(...arrows[event.key]);
  else return;
  event.preventDefault();
}

function onClick(event) {
  if (event.target.id === "autoplay") {
    playing = !playing;
    showPlaying();
    if (playing && !moving) follow($("#next"));
    return;
  }
  const link = event.target.closest("main a[href]");
  if (!link || modified(event)) return;
  event.preventDefault();
  if (moving) return;
  playing = false;
  follow(link);
}

if ($(".game")) {
  addEventListener("click", onClick);
  addEventListener("pointerdown", () => { pressing ??= new Promise(resolve => { letGo = resolve; }); });
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(end, () => setTimeout(() => { letGo?.(); pressing = undefined; })); // after the click
  }
  addEventListener("keydown", onKey);
  addEventListener("popstate", () => go(location.href, { push: false }));
  addEventListener("pageshow", event => event.persisted && go(location.href, { push: false })); // it may have been left in mid-move
  addEventListener("focusin", ({ target: group }) => {
    if (group.matches(".group")) cursor = place(nearest(tilesIn(group)));
  });
}

// A file that is too large is refused before it is sent.
$("#screenshot")?.addEventListener("change", ({ target: input }) => {
  input.setCustomValidity(input.files[0]?.size > input.dataset.limit ? input.dataset.large : "");
  input.reportValidity();
});

document.documentElement.classList.add("script");
catchUp(latest.signal);
