// Where the site's pages come from: workers on this device. It takes the place of the served pages' host.js.
// An address follows the # in the browser's own address.

import { drawing, searching } from "./workers.js";

export const startsEmpty = true;

export const addressOf = href => new URL(href.replace(/^#/, ""), "https://site.invalid/").href;

export const here = () => addressOf(location.hash.startsWith("#/") ? location.hash : "/");

export function inBrowser(address) {
  const url = new URL(address);
  return `#${url.pathname}${url.search}${url.hash}`;
}

let findings = []; // of the searching worker, which the drawing worker has yet to learn

function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

// request asks the drawing worker first, which answers at once. The searching worker is asked only if that answer lacks something.
export async function request(address, signal, { hurry, form }) {
  const url = new URL(address);
  const fields = form && new FormData(form);
  const file = fields?.get("screenshot");
  const picture = file && new Uint8Array(await file.arrayBuffer());
  const asked = { Path: decoded(url.pathname), Query: url.search.slice(1), Languages: navigator.languages.join(), IsForm: Boolean(form), Typed: fields?.get("board") };

  let answer = form ? undefined : await drawing.ask(() => ({ ...asked, Findings: findings.splice(0) }), undefined, signal);
  if (!answer || answer.Status === 503 || (!hurry && answer.HTML.includes(" data-pending="))) {
    const dropped = new Promise(resolve => signal.addEventListener("abort", () => resolve()));
    answer = await Promise.race([searching.ask(() => asked, picture, signal), dropped]);
    if (answer?.Finding) findings.push(answer.Finding);
  }
  if (answer?.Location) return request(addressOf(answer.Location), signal, { hurry: true });
  return answer && { html: answer.HTML, status: answer.Status, address };
}
