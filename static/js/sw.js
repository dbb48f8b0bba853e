// Opens the logger with no network, from a copy of the page that the server drew, and keeps what it prepared for whole workouts.
const worker = /** @type {ServiceWorkerGlobalScope & {release: {hash: string, assets: string[]}, keepHowTos: (kept: Cache) => Promise<void>}} */ (/** @type {unknown} */ (self));
const CACHE = `rerack-${worker.release.hash}`;
const LOGGER = "/workout";
const PREPARED = "/workout/prepared";
// Every page of a log. The steps of connecting Polar are left to the browser, since the server must see which site they came from.
const PAGE = /^\/($|(workout|history|exercises|plans|settings(?!\/polar\/))($|\/))/;
const PATIENCE_MS = 4000;
// A fetch that hangs would hold up every later one.
const LONGEST_FETCH_MS = 60_000;

let gaveUpAt = 0;
let lastCopy = Promise.resolve();
let lastPrepared = Promise.resolve();
let lastHandOver = Promise.resolve();
let lastHowTos = Promise.resolve();

/**
 * Whether what is kept is out of date. If it is another log's, or from before a reset, it goes at once.
 * @param {Cache} cache
 * @param {string} path
 * @param {string} header which holds its stamp
 * @param {string} [stamp]
 */
async function isStale(cache, path, header, stamp) {
  const kept = (await cache.match(path))?.headers.get(header);
  if (kept?.split("/")[0] !== stamp?.split("/")[0]) await cache.delete(path);
  return !stamp || kept !== stamp;
}

/** @param {string} [stamp] the log's reset revision and its revision, as a page last saw them */
async function keepCopy(stamp) {
  const handedOver = lastHandOver;
  await handedOver;
  const cache = await caches.open(CACHE);
  if (!(await isStale(cache, LOGGER, "Rerack-Copy", stamp))) return;
  const copy = await fetch(`${LOGGER}/copy`, { signal: AbortSignal.timeout(LONGEST_FETCH_MS) });
  // What a page handed over meanwhile may be newer.
  if (!copy.ok || (handedOver !== lastHandOver && await cache.match(LOGGER))) return;
  if (copy.headers.get("Rerack-Release") === worker.release.hash) await cache.put(LOGGER, copy);
  else worker.registration.update().catch(() => {});
}

/** @param {string} [stamp] the log's reset revision and what it prescribes from, as a page last saw them */
async function keepPrepared(stamp) {
  const cache = await caches.open(CACHE);
  if (!(await isStale(cache, PREPARED, "Rerack-Prepared", stamp))) return;
  const fresh = await fetch(PREPARED, { signal: AbortSignal.timeout(LONGEST_FETCH_MS) });
  if (fresh.ok && fresh.headers.get("Rerack-Release") === worker.release.hash) await cache.put(PREPARED, fresh);
}

/**
 * Replaces the copy's content with a page's, under the headers that the server gave it.
 * @param {{stamp: string, release: string, html: string}} page
 */
async function replaceCopy({ stamp, release, html }) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(LOGGER);
  if (!kept || release !== worker.release.hash) return;
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  headers.set("Rerack-Copy", stamp);
  await cache.put(LOGGER, new Response(html, { headers }));
}

/** @param {URL} url */
async function openPage(url) {
  // Asked by address, the request is this site's own, and so always carries the cookie.
  const fresh = fetch(url, { headers: { Accept: "text/html", "Rerack-Navigate": "1" }, redirect: "manual" });
  await lastHandOver;
  const copy = await caches.match(LOGGER, { cacheName: CACHE });
  if (!copy) return fresh;
  if (url.pathname !== LOGGER && url.pathname !== "/") return fresh.catch(() => Response.redirect(url.pathname === "/history" ? `${LOGGER}#recent` : `${LOGGER}#offline`));
  const instead = url.pathname === LOGGER ? copy : Response.redirect(LOGGER);
  // Today leads here when it has been waited for in vain, and once is enough.
  const patience = Date.now() - gaveUpAt < PATIENCE_MS && url.pathname === LOGGER ? 0 : PATIENCE_MS;
  const late = new Promise((done) => {
    const timer = setTimeout(() => {
      if (url.pathname !== LOGGER) gaveUpAt = Date.now();
      done(instead);
    }, patience);
    fresh.then(() => clearTimeout(timer), () => clearTimeout(timer));
  });
  return Promise.race([fresh.then((page) => (page.status < 500 ? page : instead), () => instead), late]);
}

worker.addEventListener("install", (event) => {
  const stocked = caches.open(CACHE).then((cache) => cache.addAll(worker.release.assets));
  event.waitUntil(stocked.then(() => Promise.all([keepCopy(), keepPrepared()])).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const swept = caches.keys().then((names) => Promise.all(names.map((name) => name !== CACHE && caches.delete(name))));
  event.waitUntil(swept.then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  const { data } = event;
  if (data.html) event.waitUntil((lastHandOver = lastHandOver.then(() => replaceCopy(data)).catch(() => {})));
  else if (data.stamp) event.waitUntil((lastCopy = lastCopy.then(() => keepCopy(data.stamp)).catch(() => {})));
  else if (data.prepared) event.waitUntil((lastPrepared = lastPrepared.then(() => keepPrepared(data.prepared)).catch(() => {})));
  const settled = Promise.all([lastHandOver, lastCopy, lastPrepared, lastHowTos]);
  event.waitUntil((lastHowTos = settled.then(() => caches.open(CACHE)).then(worker.keepHowTos).catch(() => {})));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.mode === "navigate" && request.method === "GET" && PAGE.test(url.pathname)) {
    event.respondWith(openPage(url));
  } else if (worker.release.assets.includes(url.pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
