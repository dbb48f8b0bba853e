// Says what is not saved yet, and why: in the logger's dock, or above any other page.
import { randomId } from "../core/id.js";
import { connected } from "../core/events.js";
import { element, toast } from "../core/toast.js";
import { enqueue, entries, flush, forget, heldBack, lockedOut, openLog, request, resetRevision, stalled, store, unstored, waiting } from "./queue.js";

/** @typedef {import("./queue.js").Entry} Entry */

/** @type {Record<string, string>} */
const NOUNS = { start: "workout", log: "set", rest: "" };

/** Counts what waits as a person would, such as "2 sets and 1 change". It is "" when nothing does. */
export function unsaved() {
  const started = waiting().filter(({ action }) => action === "start").map(({ workout }) => workout);
  // One that was finished with nothing logged leaves nothing to save.
  const empty = waiting().filter(({ action, shown }) => action === "finish" && shown?.lifts.length === 0).map(({ workout }) => workout);
  const open = waiting().filter(({ workout }) => !(started.includes(workout) && empty.includes(workout)));
  // The changes to a workout that is itself unsaved go without saying.
  const kinds = open.map(({ action, workout }) => NOUNS[action] ?? (started.includes(workout) ? "" : "change"));
  const counts = ["workout", "set", "change"].map((noun) => ({ noun, count: kinds.filter((kind) => kind === noun).length }));
  return new Intl.ListFormat("en-GB").format(counts.flatMap(({ noun, count }) => (count ? `${count} ${noun}${count > 1 ? "s" : ""}` : [])));
}

function connectionText() {
  const count = stalled && unsaved();
  const kept = count ? ` ${count} not saved yet: ${unstored.size ? "keep this page open" : "kept on this device"}.` : "";
  if (lockedOut) return (lockedOut.reason ? lockedOut.message : "The server does not recognise your log just now.") + kept;
  if (count && heldBack) return heldBack + kept;
  if (!count) return connected || !document.getElementById("logger") ? "" : "No connection. Sets you log are kept on this device.";
  return `No connection.${kept}`;
}

export function showStatus() {
  const refused = entries().filter(({ refusal, action }) => refusal && action !== "rest");
  const missing = refused.filter(({ refusal }) => refusal?.code === "not_found");
  const text = connectionText();
  const state = JSON.stringify([text, refused]);
  const box = document.getElementById("queue-status") ?? ((text || refused.length) && addBox());
  if (!box || box.dataset.state === state) return;
  box.dataset.state = state;
  box.replaceChildren();
  if (text) box.append(element("p", "notice tone-warn", text));
  const orphans = missing.filter(({ action }) => action === "log");
  for (const workout of new Set(orphans.map((entry) => entry.workout))) {
    const sets = orphans.filter((entry) => entry.workout === workout);
    const day = new Date(sets[0].body.at).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "short" });
    const start = missing.find((entry) => entry.workout === workout && entry.action === "start");
    const why = `Logged on ${day}. ${(start ?? sets[0]).refusal?.message}`;
    const own = entries().filter((entry) => entry.workout === workout && entry.refusal && (start || !entry.set || sets.some(({ key }) => key === entry.key)));
    box.append(refusalNotice(own, why, "Keep as a workout", start ? startHere : keep, sets));
  }
  const changes = missing.filter(({ action }) => action === "change");
  for (const set of new Set(changes.map((entry) => entry.set))) {
    const ofSet = changes.filter((entry) => entry.set === set);
    const why = "Not changed: this set had been removed somewhere else.";
    box.append(refusalNotice(ofSet, why, ofSet.at(-1)?.whole ? "Log it again" : "", logAgain, ofSet.slice(-1)));
  }
  for (const entry of refused.filter((other) => !missing.includes(other))) {
    box.append(refusalNotice([entry], `Refused, not saved. ${entry.refusal?.message}`, "Try again", retry));
  }
}

function addBox() {
  const box = Object.assign(element("div", "stack tight"), { id: "queue-status", role: "status" });
  box.dataset.client = "";
  return document.getElementById("notices")?.appendChild(box);
}

/**
 * @param {Entry[]} refused
 * @param {string} why
 * @param {string} offer
 * @param {(refused: Entry[]) => unknown} accept
 */
function refusalNotice(refused, why, offer, accept, listed = refused) {
  const notice = element("div", "notice question tone-danger");
  const text = notice.appendChild(element("p", "grow"));
  text.append(element("strong", "", why), ...listed.map(({ label }) => element("span", "row-detail", label)));
  const buttons = notice.appendChild(element("div", "cluster"));
  if (offer) buttons.appendChild(element("button", "btn primary small", offer)).onclick = () => accept(refused);
  buttons.appendChild(element("button", "btn small", "Discard")).onclick = () => {
    refused.forEach(forget);
    toast("Discarded.", { button: "Undo", action: () => refused.forEach(store) });
  };
  return notice;
}

/** @param {Entry[]} refused */
function retry([entry]) {
  store({ ...entry, refusal: undefined });
  return flush();
}

/** @param {Entry[]} changes of one set */
function logAgain(changes) {
  const { workout, label, whole = {} } = changes[changes.length - 1];
  changes.forEach(forget);
  enqueue({ action: "log", workout, set: randomId(), label, body: whole });
}

/** @param {Entry[]} workout all that was done to one that was started in another log, or before a reset */
function startHere(workout) {
  for (const entry of workout) store({ ...entry, log: openLog(), refusal: undefined, body: entry.action === "start" ? { ...entry.body, log: resetRevision() } : entry.body });
  return flush();
}

/** @param {Entry[]} orphans */
async function keep(orphans) {
  const reply = await request("POST", "/api/strays", { sets: orphans.flatMap(({ set, body }) => (set ? { id: set, set: body } : [])) }, "");
  if (!reply?.revision) return toast(reply?.error?.message ?? "No connection. The sets are still kept on this device.", { tone: "danger" });
  orphans.forEach(forget);
  return toast("Saved in History as “Recovered sets”.");
}
