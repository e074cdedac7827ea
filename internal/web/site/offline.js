// The service worker, which keeps the site for use offline. site.go puts the constants version and names before this text.

// Other sites on the same host share the caches.
const prefix = `${registration.scope} `;

addEventListener("install", event => event.waitUntil((async () => {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(version)) throw new Error("the server has another version by now");
  const cache = await caches.open(prefix + version);
  await cache.addAll(["manifest.json", ...names.map(name => `${version}/${name}`)]);
  await cache.put("./", new Response(await page.blob()));
  await skipWaiting();
})()));

// The version before this one stays too, since a tab that is still open may need its files.
addEventListener("activate", event => event.waitUntil((async () => {
  const others = (await caches.keys()).filter(name => name.startsWith(prefix) && name !== prefix + version);
  await Promise.all(others.slice(0, -1).map(name => caches.delete(name)));
  await clients.claim();
})()));

// frontPage prefers the server's page, which names the newest version's files, but does not wait long for it.
async function frontPage(request) {
  const kept = await caches.match("./", { cacheName: prefix + version });
  if (!kept) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache" }).then(page => (page.ok && !page.redirected ? page : kept), () => kept);
  return Promise.race([fresh, new Promise(resolve => setTimeout(resolve, 2000, kept))]);
}

addEventListener("fetch", event => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (name === "" || name === "index.html") event.respondWith(frontPage(request));
  else if (name === "manifest.json") event.respondWith(fetch(request).catch(() => caches.match(request, { cacheName: prefix + version })));
  else event.respondWith(caches.match(request).then(kept => kept || fetch(request)));
});
