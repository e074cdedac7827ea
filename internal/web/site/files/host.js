// Where the site's pages come from: workers on this device. It takes the place of the served pages' host.js.
// An address follows the # in the browser's own address.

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

// request asks the drawing worker first, which answers at once. The searching worker is asked only if that answer lacks something.
export async function request(address, signal, { hurry, form }) {
  const fields = form && new FormData(form);
  const file = fields?.get("screenshot");
  const picture = file && new Uint8Array(await file.arrayBuffer());
  const asked = { ...requestFor(address), IsForm: Boolean(form), Typed: fields?.get("board") };

  let answer = form ? undefined : await drawing.ask(asked, undefined, signal);
  if (signal.aborted) return undefined;
  searchForPars(answer?.Awaited);
  const incomplete = !hurry && asked.Path !== "/" && answer?.HTML.includes(" data-pending="); // the archive shows each par as it comes
  if (!answer || answer.Status === 503 || incomplete) {
    const dropped = new Promise(resolve => signal.addEventListener("abort", () => resolve()));
    answer = await Promise.race([searching.ask(asked, picture, signal), dropped]);
  }
  if (answer?.Location) return request(addressOf(answer.Location), signal, { hurry: true });
  return answer && { html: answer.HTML, status: answer.Status, address };
}
