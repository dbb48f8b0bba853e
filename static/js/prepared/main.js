// Whole workouts with no connection. Nothing here prescribes: it picks among what the server prepared, and queues what the person did.
import { navigation, show } from "../core/page.js";
import { toast } from "../core/toast.js";
import { board } from "../logger/board.js";
import "../logger/main.js";
import { kept, served } from "../offline/fallback.js";
import { add, discard, finish, move, NEEDS_SERVER, note, rename, start, withdraw } from "./actions.js";
import { isFor, loadKit } from "./kit.js";
import { compose, inputsOf, liveIn } from "./pages.js";
import { options, picker } from "./panels.js";

const LOGGER = "/workout";

/** What the page on show was composed from. */
let composed = "";
let lastDraw = Promise.resolve();

document.addEventListener("rerack:morphing", (event) => {
  const page = /** @type {CustomEvent<Document>} */ (event).detail;
  if (!served || !isFor(page)) return;
  composed = inputsOf(page);
  compose(page);
});

/** @param {Document} page */
const copyOf = (page) => /** @type {Document} */ (page.cloneNode(true));

/** Brings the Workout page up to date with the queue and the connection. */
export function redraw() {
  lastDraw = lastDraw.then(async () => {
    const page = (await loadKit()) && served;
    if (!page || inputsOf(page) === composed) return;
    const [url, fragment] = location.href.split("#");
    await show(copyOf(page), { url, replace: true }, () => page === served);
    // The worker sends other pages here, and History to a card that has only now been drawn.
    if (fragment === "recent") document.getElementById(fragment)?.scrollIntoView();
    if (fragment === "recent") toast("History needs a connection. Your last workouts are here.");
    if (fragment === "offline") toast("That page needs a connection. Workouts do not.");
  }).catch(reportError);
  return lastDraw;
}

/** The Workout page as the server last drew it. A recap says nothing of what is live. */
async function lastServed() {
  if (served && !served.getElementById("recap")) return served;
  const copy = await (await kept(LOGGER))?.text();
  return copy ? new DOMParser().parseFromString(copy, "text/html") : undefined;
}

/**
 * Queues an action that leads to another view, and shows that.
 * @param {string} url
 * @param {(page: Document) => string} action returns why not, or ""
 */
async function goAfter(url, action) {
  const page = await lastServed();
  if (!page || !isFor(page)) return NEEDS_SERVER;
  const refusal = action(page);
  const shown = refusal ? undefined : lastDraw.then(() => navigation((current) => show(copyOf(page), { url }, current)));
  // The queue's own redraw waits for this one, so that no other view flashes by.
  if (shown) await (lastDraw = shown.then(() => {}, reportError));
  return refusal;
}

/**
 * Does what a form asks. Resolves to why it cannot, or "".
 * @param {string} path
 * @param {string | null} op
 * @param {URLSearchParams} fields
 */
export async function act(path, op, fields) {
  if (!(await loadKit())) return NEEDS_SERVER;
  const [workout, verb, row = fields.get("exercise"), skip] = path.split("/").slice(2);
  if (workout === "start") return goAfter(LOGGER, (page) => (liveIn(page).id ? "" : start(fields)));
  const live = board?.workout === workout ? board : undefined;
  if (verb === "finish" && !live) return finish(workout, fields) || (toast("The note is kept on this device, and added with a connection."), "");
  if (!live) return NEEDS_SERVER;
  if (verb === "discard") return goAfter(LOGGER, () => discard(workout));
  if (verb === "finish") return goAfter(live.lifts.some(({ done }) => done.length) ? `${LOGGER}?finished=${workout}` : LOGGER, () => finish(workout, fields, live));
  const refusal = edit(live, skip ?? op ?? "note", live.lifts.find((lift) => lift.row === row), fields);
  await redraw();
  return refusal;
}

/**
 * @param {import("../logger/board.js").Board} live
 * @param {string} op
 * @param {import("../logger/board.js").Lift | undefined} lift
 * @param {URLSearchParams} fields
 */
function edit(live, op, lift, fields) {
  if (op === "add") return add(live, fields.get("exercise") ?? "");
  if (op === "rename") return rename(live.workout, fields);
  if (!lift) return "That exercise is no longer in the workout.";
  if (op === "replace") return fields.has("for_good") ? "Changing your plan needs a connection. Swap it for today only." : add(live, fields.get("with") ?? "", lift);
  if (op === "move") return move(live, lift, Number(fields.get("position")) - 1);
  if (op === "note") return note(lift, fields);
  return withdraw(lift, Number(fields.get("target")) || undefined);
}

/**
 * Stands in for one of the logger's small pages.
 * @param {URL} url
 */
export async function panel(url) {
  if (!(await loadKit()) || !board) return undefined;
  const [, verb, row, swap] = url.pathname.split("/").slice(2);
  const lift = board.lifts.find((other) => other.row === row);
  if (verb === "add") return picker(board, url);
  return lift && (swap ? picker(board, url, lift) : options(board, lift));
}
