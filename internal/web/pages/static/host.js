// Where the pages come from: the server. The static site has a host.js of its own, with the same exports.

// startsEmpty tells whether the first page has yet to be asked for.
export const startsEmpty = false;

// An address is a whole URL. addressOf reads one from a link, and inBrowser writes one for the browser's history.
export const addressOf = href => new URL(href, location).href;
export const here = () => location.href;
export const inBrowser = address => address;

// thinkAhead does nothing, since the server's solver is shared and each question costs the visitor's allowance.
export function thinkAhead() {}

// request returns a page's text, status and address, or nothing if no answer came. With hurry, the server does
// not wait for the solver. It answers any other request within 30 s, and allows a form a minute to arrive.
export async function request(address, signal, { hurry, form, failures }) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, 1000 * (form ? 95 : hurry ? Math.min(3 * 2 ** failures, 35) : 35));
  signal.addEventListener("abort", giveUp);
  const options = { signal: attempt.signal, headers: hurry ? { Prefer: "wait=0" } : {} };
  if (form) Object.assign(options, { method: "POST", body: form.has("screenshot") ? form : new URLSearchParams(form) });
  try {
    const response = await fetch(address, options);
    return { html: await response.text(), status: response.status, address: response.redirected ? response.url : address, wait: +response.headers.get("Retry-After") };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
