// Keeps the studio's files, so that it opens offline. The build defines BUILD above this text.

// Several studios may share one site, each under a path of its own.
const PREFIX = `gridfall ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "reload" }), ...BUILD.files]);
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page comes from the network where it can, to find a new build. Other files never change. */
async function respond(request) {
  const kept = (wanted) => caches.match(wanted, { cacheName: CACHE, ignoreVary: true });
  if (request.mode === "navigate") return fetch(request).catch(() => kept("./"));
  return (await kept(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
