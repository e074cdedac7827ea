// @ts-check
// The service worker, which keeps the site for use offline. Each visit completes the cache of the version that the host
// has. A cache gets its front page last, so a cache with a front page is a whole version, and only such a version is shown.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites on the same host share the caches.
const prefix = `${worker.registration.scope} `;
const front = "./";
const patience = 2000; // milliseconds that a visit waits for a newer version

const ownCaches = async () => (await caches.keys()).filter(name => name.startsWith(prefix));

/** Caches what is missing of the host's version, and returns that version's front page. It fails unless every file is whole. */
async function keepNewest() {
  const fresh = await fetch("index.html", { cache: "no-cache" }); // a host may have no index for a folder
  const text = await fresh.text();
  const files = /data-files="([^"]+)"/.exec(text)?.[1].replaceAll("&#43;", "+").split(" ").map(file => file.split(","));
  if (!fresh.ok || !files) throw new Error("the host has no front page");
  const name = prefix + files[0][0].split("/")[0];
  const cache = await caches.open(name);
  await Promise.all(files.map(async ([path, integrity]) => await cache.match(path) ?? cache.put(path, await fetch(path, { cache: "no-cache", integrity }))));
  const page = new Response(text, { headers: fresh.headers });
  await cache.put(front, page.clone());
  // The version before this one stays too, since a tab that is still open may need its files.
  const others = (await ownCaches()).filter(other => other !== name);
  const [before] = await latestWhole(others);
  await Promise.all(others.filter(other => other !== before).map(other => caches.delete(other)));
  return page;
}

/** @type {(names: string[]) => Promise<[name?: string, page?: Response]>} */
async function latestWhole(names) {
  for (const cacheName of [...names].reverse()) {
    const page = await caches.match(front, { cacheName });
    if (page) return [cacheName, page];
  }
  return [];
}

// A redirected answer would be refused as a page, so the answer is copied.
const hostsPage = () => fetch("index.html", { cache: "no-cache" }).then(page => new Response(page.body, page));

/** @param {FetchEvent} event */
async function frontPage(event) {
  const [, kept] = await latestWhole(await ownCaches());
  const newest = keepNewest().catch(error => (error.name === "QuotaExceededError" ? hostsPage() : undefined));
  event.waitUntil(newest);
  if (!kept) return hostsPage();
  return await Promise.race([newest, new Promise(resolve => setTimeout(resolve, patience))]) ?? kept;
}

worker.addEventListener("install", event => event.waitUntil(keepNewest().then(() => worker.skipWaiting())));
worker.addEventListener("activate", event => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", event => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (name === "" || name === "index.html") event.respondWith(frontPage(event));
  else if (request.method === "GET" && name.startsWith("former-")) event.respondWith(caches.match(request).then(kept => kept ?? fetch(request)));
});
