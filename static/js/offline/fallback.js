// Decides when the server is out of reach, and only then loads the scripts that go on from what it prepared.
import { connected } from "../core/events.js";
import { aroundForms } from "../core/hooks.js";
import { onPage, refresh } from "../core/page.js";
import { element } from "../core/toast.js";
import { enqueue, flush, onQueue, resetRevision, stalled, undrawn, waiting } from "./queue.js";

const PATIENCE_MS = 5000;
const NO_QUICK_ENTRY = "Quick entry needs a connection. Type the set on its line and tick it: that works offline.";
const FORMS = /^\/workout\/(start|\w+\/(finish|discard|rows\/\w+(\/skip)?|edit))$/;
const ENDINGS = /\/(finish|discard)$/;
const OPS = [null, "add", "replace", "move", "remove", "rename"];
const PANELS = /^\/workout\/\w+\/(add|rows\/\w+(\/swap)?)$/;

// A connection that hangs fails nothing, so this is set by whatever gave up on it. The offline copy says no time.
let unheard = Boolean(resetRevision()) && !document.body.dataset.now;

/** @type {Document | undefined} the Workout page as the server last drew it, while that page is open */
export let served;

export const cutOff = () => unheard || stalled || !connected;

// A stream that fails is not enough to go by, since some proxies let none through.
const worthAsking = () => navigator.onLine && !unheard && !stalled;

/** @type {(url: URL, fields: URLSearchParams | FormData) => string | null} */
const opOf = (url, fields) => url.searchParams.get("op") ?? fields.get("op")?.toString() ?? null;

/** @type {(url: URL, fields: URLSearchParams | FormData) => boolean} */
const canQueue = (url, fields) => FORMS.test(url.pathname) && OPS.includes(opOf(url, fields));

/** @param {string} path */
export const kept = (path) => caches.match(path, { cacheName: `rerack-${document.body.dataset.release}` });

const isPrepared = async () => Boolean(navigator.serviceWorker?.controller && (await kept("/workout/prepared")));

const prepared = () => import("../prepared/main.js");

/**
 * Resolves to what the server says, or else to what was prepared for it.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {(scripts: typeof import("../prepared/main.js")) => Promise<T>} instead
 */
async function askOr(ask, instead) {
  if (waiting().length && worthAsking()) await Promise.race([flush(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  try {
    if (!waiting().length && worthAsking()) return await ask(AbortSignal.timeout(PATIENCE_MS));
  } catch {
    unheard = true;
  }
  return instead(await prepared());
}

/** @type {Parameters<typeof aroundForms>[0]} */
async function sendOrQueue(url, fields, send) {
  if (url.pathname.endsWith("/quick")) {
    const refusal = navigator.onLine ? await send().catch(() => NO_QUICK_ENTRY) : NO_QUICK_ENTRY;
    // Sets that cannot be sent stop a form before it is tried.
    return refusal && stalled ? NO_QUICK_ENTRY : refusal;
  }
  if (!canQueue(url, fields) || !(await isPrepared())) return send();
  // If a start arrives but its answer does not, the one that is queued must be the same workout.
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => "abcdefghijklmnopqrstuvwxyz234567"[byte % 32]);
  if (url.pathname === "/workout/start") fields.set("as", `w${letters.join("")}`);
  const ask = ENDINGS.test(url.pathname) ? await keepingTheEnd(url.pathname, fields, send) : send;
  return askOr(ask, ({ act }) => act(url.pathname, opOf(url, fields), fields));
}

/**
 * The offline copy shows a workout as live until it is fetched again, and the signal may not last that long.
 * So an end that the server took is kept as if it had been queued and sent.
 * @param {string} path
 * @param {URLSearchParams} fields
 * @param {(signal: AbortSignal) => Promise<string>} send
 */
async function keepingTheEnd(path, fields, send) {
  const end = (await import("../prepared/actions.js")).ending(path, fields);
  return async (/** @type {AbortSignal} */ signal) => {
    const refusal = await send(signal);
    const revision = Number(document.body.dataset.revision);
    if (end && revision && !refusal && !document.getElementById("logger")) enqueue({ ...end, revision });
    return refusal;
  };
}

/**
 * @param {URL} url of a small page that the logger shows in a sheet
 * @param {(init?: RequestInit) => Promise<Document>} fetchIt
 * @returns {Promise<ParentNode | undefined>}
 */
export async function panelOrPrepared(url, fetchIt) {
  if (!PANELS.test(url.pathname) || !(await isPrepared())) return fetchIt();
  return askOr((signal) => /** @type {Promise<ParentNode | undefined>} */ (fetchIt({ signal })), ({ panel }) => panel(url));
}

/** @param {Document} page of which a copy is made, with no toast and no clock to trust */
export function forKeeping(page) {
  const copy = /** @type {Document} */ (page.cloneNode(true));
  copy.getElementById("toasts")?.replaceChildren();
  delete copy.body.dataset.now;
  return copy;
}

/** @param {Document} page */
function keepServed(page) {
  served = location.pathname === "/workout" && navigator.serviceWorker ? forKeeping(page) : undefined;
}

let needed = false;

async function drawIfNeeded() {
  warnInQuickEntry();
  needed ||= Boolean(served && (cutOff() || undrawn(document).length));
  try {
    if (needed && (await isPrepared().catch(() => false))) await prepared().then(({ redraw }) => redraw(), () => {});
  } finally {
    document.documentElement.dataset.drawn = ""; // The page is hidden until then.
  }
}

/**
 * Says that a sheet's form cannot be sent before it is filled in, and not after.
 * @param {Event} event "beforetoggle"
 */
function warnInSheet({ target: sheet }) {
  if (!(sheet instanceof HTMLElement) || sheet.matches(".menu, #script-sheets *")) return;
  sheet.querySelector("[data-client=offline]")?.remove();
  const form = sheet.querySelector("form[method=post]");
  if (!form || worthAsking() || canQueue(new URL(form.getAttribute("action") ?? "", location.href), new FormData(/** @type {HTMLFormElement} */ (form)))) return;
  const notice = element("p", "notice tone-warn", "This needs a connection. Until it is back, you can still swap or remove lifts in a workout.");
  notice.dataset.client = "offline";
  form.before(notice);
}

/** Says so before a phrase is typed for nothing. A server that only seems out of reach may still be tried. */
function warnInQuickEntry() {
  const form = document.getElementById("quick");
  if (!(form instanceof HTMLFormElement)) return;
  for (const control of form.elements) control.toggleAttribute("disabled", !navigator.onLine);
  const shown = form.querySelector("[data-client=offline]");
  if (worthAsking()) shown?.remove();
  if (worthAsking() || shown) return;
  const notice = element("p", "notice tone-warn", NO_QUICK_ENTRY);
  notice.dataset.client = "offline";
  form.prepend(notice);
}

export function fallBack() {
  keepServed(document);
  aroundForms(sendOrQueue);
  addEventListener("beforetoggle", warnInSheet, true);
  for (const type of ["online", "offline"]) addEventListener(type, warnInQuickEntry);
  document.addEventListener("rerack:morphing", (event) => keepServed(/** @type {CustomEvent<Document>} */ (event).detail));
  document.addEventListener("rerack:fetched", (event) => (unheard &&= !(/** @type {CustomEvent<Document>} */ (event).detail.body.dataset.now)));
  document.addEventListener("rerack:connection", () => {
    if (unheard && connected) refresh();
    unheard &&= !connected;
    drawIfNeeded();
  });
  onQueue(() => {
    // With no stream, only this says that the server has something new to draw.
    if (cutOff() && !stalled && !waiting().length && undrawn(document).length) refresh(() => undrawn(document).length > 0);
    drawIfNeeded();
  });
  onPage(drawIfNeeded);
}
