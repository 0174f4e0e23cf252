/** The service worker. The build puts VERSION and FILES before it: the page's own files, which are stored at
 * once. Those that only some visitors need, such as the networks, are stored when they are first fetched. */
const PREFIX = `tilesolve ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** A refused store must not stop the page from loading. */
const opened = () => caches.open(CACHE).catch(() => undefined);

async function answer(event) {
  const { request } = event;
  const cache = await opened();
  const stored = await cache?.match(request, { ignoreSearch: true, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  if (cache && response.ok && request.url.includes("/assets/"))
    event.waitUntil(cache.put(request, response.clone()).catch(() => undefined));
  return response;
}

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

// A new version takes over only when the old one's tabs have closed, so that no page mixes the two.
self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event)));
