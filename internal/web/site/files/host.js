// Where the site's pages come from: workers on this device. It takes the place of the served pages' host.js.
// An address follows the # in the browser's own address.

import { answersAhead } from "./ahead.js";
import { drawing, searching } from "./workers.js";

export const startsEmpty = true;

export const addressOf = href => new URL(`https://site.invalid/${href.replace(/^#?[/\\]*/, "")}`).href;

// Some apps escape all that follows the # in a link.
export const here = () => addressOf(/^#%2F/i.test(location.hash) ? decoded(location.hash) : location.hash);

export function inBrowser(address) {
  const url = new URL(address);
  return `#${url.pathname}${url.search}${url.hash}`;
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function requestFor(address) {
  const url = new URL(address);
  return { Path: decoded(url.pathname), Query: url.search.slice(1), Languages: [...navigator.languages] };
}

let parSearch = { page: "", stop: new AbortController() };

// searchForPars keeps one search going for as long as each new page awaits the same pars, as it does from move to move.
function searchForPars(page = "") {
  if (page === parSearch.page) return;
  parSearch.stop.abort();
  parSearch = { page, stop: new AbortController() };
  if (page) searching.ask(requestFor(addressOf(page)), undefined, parSearch.stop.signal);
}

const ahead = answersAhead((address, signal) => searching.ask(requestFor(address), undefined, signal));
export const thinkAhead = ahead.think;

const unlessAborted = (promise, signal) => Promise.race([promise, new Promise(resolve => signal.addEventListener("abort", () => resolve()))]);

// request returns an answer that was worked out ahead, or else asks the workers.
export async function request(address, signal, { hurry, form }) {
  const answer = await unlessAborted(ahead.take(address), signal) ?? await askWorkers(address, signal, hurry, form);
  if (answer?.Location) return request(addressOf(answer.Location), signal, { hurry: true });
  return answer && { html: answer.HTML, status: answer.Status, address };
}

// askWorkers asks the drawing worker first, which answers at once. The searching worker is asked only if that answer lacks something.
async function askWorkers(address, signal, hurry, form) {
  const file = form?.get("screenshot");
  const picture = file && new Uint8Array(await file.arrayBuffer());
  const asked = { ...requestFor(address), IsForm: Boolean(form), Typed: form?.get("board") };

  const drawn = form ? undefined : await drawing.ask(asked, undefined, signal);
  if (signal.aborted) return undefined;
  searchForPars(drawn?.Awaited);
  const incomplete = !hurry && asked.Path !== "/" && drawn?.HTML.includes(" data-pending="); // the archive shows each par as it comes
  return !drawn || drawn.Status === 503 || incomplete ? unlessAborted(searching.ask(asked, picture, signal), signal) : drawn;
}
