// Every page sends the queue, and keeps the logger's offline copy fresh.
import { beforeSend } from "../core/hooks.js";
import { connected } from "../core/events.js";
import { onPage } from "../core/page.js";
import { recall, remember } from "../logger/clock.js";
import { fallBack, forKeeping } from "./fallback.js";
import { leaveIfKeyEnded } from "./locked-out.js";
import { checkKey, flush, forgetSaved, heldBack, lockedOut, onQueue, resetRevision, retryMisplaced, waiting } from "./queue.js";
import { askForLostSets, noticeRollback } from "./rollback.js";
import { showStatus, unsaved } from "./status.js";

const COPY_PAUSE_MS = 800;
// Plans and settings are edited in bursts, and preparing once after them is enough.
const EDITING_PAUSE_MS = 15_000;
const PERSIST_KEY = "rerack.persist";

let copyTimer = 0;
let copied = "";
let prepareTimer = 0;
let prepared = "";
/** @type {string | undefined} the reset revision when a reset was last asked for here */
let resetFrom;

async function sendQueueFirst() {
  if (waiting().length) await flush();
  const count = unsaved();
  if (count && lockedOut) throw new Error(lockedOut.message);
  if (count && heldBack) throw new Error(heldBack);
  if (count) throw new Error(`There is no connection, and this device has ${count} not saved yet. Try again once it is back.`);
}

function keepCopy() {
  const stamp = document.body.dataset.copy;
  if (!stamp || stamp === copied) return;
  clearTimeout(copyTimer);
  const pause = copied.startsWith(`${resetRevision()}/`) && !document.getElementById("recap") ? COPY_PAUSE_MS : 0;
  copied = stamp;
  copyTimer = setTimeout(async () => (await navigator.serviceWorker?.ready)?.active?.postMessage({ stamp }), pause);
}

/** Has the worker fetch what is prepared, unless it has that already. It waits for the queue, which would outdate it. */
function keepPrepared() {
  const stamp = document.body.dataset.prepared;
  if (!stamp || waiting().length || (stamp === prepared && !(document.hidden && prepareTimer))) return;
  clearTimeout(prepareTimer);
  const editing = prepared.startsWith(`${resetRevision()}/`) && !["/", "/workout"].includes(location.pathname) && !document.hidden;
  prepared = stamp;
  prepareTimer = setTimeout(async () => {
    prepareTimer = 0;
    (await navigator.serviceWorker?.ready)?.active?.postMessage({ prepared: stamp });
  }, editing ? EDITING_PAUSE_MS : 0);
}

/** Asks the browser not to evict the queue. Some put the question to the person, so it is asked once, and once more when installed. */
function askToPersist() {
  const mode = matchMedia("(display-mode: standalone)").matches ? "app" : "tab";
  if (!waiting().length || recall(PERSIST_KEY) === mode) return;
  remember(PERSIST_KEY, mode);
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Makes the logger that has just arrived the offline copy, since the signal may not last for a second fetch.
 * @param {Document} page
 */
function handOver(page) {
  const worker = navigator.serviceWorker?.controller;
  // Only a page from the server says the time, and a question is not for keeping.
  if (!worker || !page.body.dataset.now || !page.querySelector("#logger, #idle") || page.querySelector("#quick-query")) return;
  const copy = forKeeping(page);
  const { copy: stamp, release } = copy.body.dataset;
  worker.postMessage({ stamp, release, html: `<!DOCTYPE html>${copy.documentElement.outerHTML}` });
}

// A reset takes with it what was saved. Sets that were not are offered back.
function clearAfterReset() {
  if (!resetFrom || !resetRevision() || resetFrom === resetRevision()) return;
  resetFrom = undefined;
  forgetSaved();
}

export function workOffline() {
  handOver(document);
  document.addEventListener("rerack:fetched", (event) => handOver(/** @type {CustomEvent<Document>} */ (event).detail));
  fallBack();
  beforeSend(sendQueueFirst);
  onQueue(askToPersist);
  onQueue(keepPrepared);
  onQueue(showStatus);
  onQueue(leaveIfKeyEnded);
  onPage(() => {
    clearAfterReset();
    retryMisplaced();
    showStatus();
    keepCopy();
    keepPrepared();
  });
  document.addEventListener("visibilitychange", keepPrepared);
  document.addEventListener("rerack:revision", noticeRollback);
  addEventListener("submit", ({ target }) => {
    if (target instanceof Element && target.matches("[action='/settings/reset']")) resetFrom = resetRevision();
  });
  document.addEventListener("rerack:connection", () => {
    showStatus();
    if (resetRevision() && (lockedOut || (!connected && navigator.onLine))) checkKey();
    if (!connected) return;
    flush().then(askForLostSets);
    copied = prepared = "";
    keepCopy();
    keepPrepared();
  });
  flush();
  // Plain http and private windows have no service worker. The queue works without one.
  if (resetRevision()) navigator.serviceWorker?.register("/sw.js").catch(() => {});
}
