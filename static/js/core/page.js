// Swaps pages in place. A full navigation would cut off an agent's call, and a reload would lose typing.
import { loadModules, loadStyles } from "./assets.js";
import { Gate } from "./gate.js";
import { morph } from "./morph.js";
import { adoptToasts } from "./toast.js";

const TIMEOUT_MS = 20_000;
const LONGEST_PRESS_MS = 5000;
const CLICK_FOLLOWS_MS = 80;

const finger = new Gate();
const refreshes = new Gate();
let lastVisit = 0;
let lastRefresh = Promise.resolve(true);
let shown = new URL(location.href);
let swapsLinks = true;

/** Lets the person's next link to another page load a new document. */
export function leaveByNextLink() {
  swapsLinks = false;
}

/** Postpones live refreshes until the returned function is called. */
export function hold() {
  return refreshes.hold();
}

/**
 * Calls back now and after every morph.
 * @param {() => void} callback
 */
export function onPage(callback) {
  document.addEventListener("rerack:morph", callback);
  callback();
}

/**
 * @param {string | URL} url
 * @param {RequestInit} [init]
 */
export async function fetchPage(url, init) {
  const headers = { Accept: "text/html", "Rerack-Swap": "1", ...init?.headers };
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), cache: "no-store", ...init, headers });
  return { response, next: new DOMParser().parseFromString(await response.text(), "text/html") };
}

/**
 * Brings the current page up to date, one refresh at a time. Resolves false if the server could not.
 * @param {() => boolean} [needed] asked when this refresh's turn comes
 */
export function refresh(needed = () => true) {
  lastRefresh = lastRefresh.then(() => refreshNow(needed)).catch(() => false);
  return lastRefresh;
}

/** @param {() => boolean} needed */
async function refreshNow(needed) {
  for (;;) {
    await refreshes.opened();
    if (!needed()) return true;
    const turns = refreshes.turns;
    const showing = document.getElementById("logger")?.dataset.workout ?? "";
    const { response, next } = await fetchPage(location.href, { headers: { "Rerack-Showing": showing } });
    if (!isPage(next) || !(response.ok || response.status === 404)) return false;
    const url = response.redirected ? response.url : location.href;
    // Whatever took a hold meanwhile may have written something that this copy lacks.
    if (await show(next, { url, replace: true }, () => turns === refreshes.turns)) return true;
  }
}

/**
 * Goes to a page without leaving the document. Resolves false if a later visit overtook it.
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function visit(url, { replace = false } = {}) {
  return navigation(async (current) => {
    const { response, next } = await fetchPage(url);
    if (!isPage(next)) throw new Error(`${url} answered ${response.status}`);
    return show(next, { url: response.redirected ? response.url : url, replace }, current);
  });
}

/**
 * Runs work that will show a page, ahead of refreshes and of earlier such work.
 * @template T
 * @param {(current: () => boolean) => Promise<T>} work
 */
export async function navigation(work) {
  const ticket = ++lastVisit;
  const release = hold();
  try {
    return await work(() => ticket === lastVisit);
  } finally {
    release();
  }
}

/** @param {Document} next */
export function isPage(next) {
  return "release" in next.body.dataset;
}

/**
 * Morphs a fetched page in, unless it has stopped being current.
 * @param {Document} next
 * @param {{url: string, replace?: boolean} & import("./morph.js").Sent} options
 * @param {() => boolean} current
 */
export async function show(next, { url, replace, ...sent }, current) {
  const target = new URL(url, location.href);
  adoptToasts(next);
  if (next.body.dataset.release !== document.body.dataset.release) {
    // These scripts may not understand a new release's markup.
    if (target.href === location.href) location.reload();
    else location.assign(target);
    return true;
  }
  document.dispatchEvent(new CustomEvent("rerack:fetched", { detail: next }));
  await loadStyles(next);
  await finger.opened();
  if (!current()) return false;

  const samePage = target.pathname === shown.pathname;
  const moved = !samePage || target.search !== shown.search;
  // Back must not ask again what has been answered.
  const asked = document.querySelector("[data-asks-once]");
  if (target.href !== location.href) history[replace || asked || !moved ? "replaceState" : "pushState"](null, "", target);
  shown = target;
  document.dispatchEvent(new CustomEvent("rerack:morphing", { detail: next }));
  const sameView = samePage && next.body.dataset.view === document.body.dataset.view;
  morph(next, { samePage, ...sent });
  if (!sameView) scrollTo(0, 0);
  if (!samePage) document.getElementById("main")?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("rerack:morph"));
  await loadModules(next);
  return true;
}

/** @param {PointerEvent} press */
function holdWhilePressed(press) {
  const release = finger.hold();
  const listening = new AbortController();
  const end = () => {
    listening.abort();
    setTimeout(release, CLICK_FOLLOWS_MS);
  };
  const options = { capture: true, signal: listening.signal };
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && end(), options);
  }
  // A native menu swallows the release.
  setTimeout(end, LONGEST_PRESS_MS);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-swap]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!swapsLinks && link.pathname !== location.pathname) return;
  event.preventDefault();
  visit(link.href).catch(() => location.assign(link.href));
}

export function enhanceNavigation() {
  // Before iOS 18.3 a tap outside a menu closes it only because this listens.
  addEventListener("pointerdown", holdWhilePressed, true);
  addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (location.pathname === shown.pathname && location.search === shown.search) return;
    visit(location.href, { replace: true }).catch(() => location.reload());
  });
}
