// The Workout page as the person should see it: what the server drew, plus the actions that it has yet to draw.
import { one } from "../logger/dom.js";
import { cutOff } from "../offline/fallback.js";
import { undrawn } from "../offline/queue.js";
import { ageLine, breakTaken, doneSince } from "./breaks.js";
import { applyEdits, newCard } from "./cards.js";
import { kit, local, part } from "./kit.js";
import { comingUp, liftsOf, otherOffers } from "./offers.js";

/** @typedef {import("./offers.js").Done} Done */

/**
 * Finds the workout that is live on this device. It has a `start` if the server has yet to draw it.
 * @param {Document} page
 */
export function liveIn(page) {
  const actions = undrawn(page);
  const isOver = (/** @type {string=} */ id) => actions.some(({ action, workout }) => workout === id && (action === "finish" || action === "discard"));
  const drawn = page.getElementById("logger")?.dataset.workout;
  const start = actions.findLast(({ action, workout }) => action === "start" && workout !== drawn && !isOver(workout));
  const id = start?.workout ?? (isOver(drawn) ? undefined : drawn);
  return { id, start, edits: actions.filter(({ workout }) => workout === id) };
}

/** @param {Document} page from the server, about to be shown at the present address */
export function compose(page) {
  const finished = new URLSearchParams(location.search).get("finished");
  if (finished && page.getElementById("recap")) return;
  const recap = undrawn(page).find(({ action, workout, shown }) => action === "finish" && workout === finished && shown?.lifts.length);
  if (recap) return drawRecap(page, recap.shown);
  const { id, start, edits } = liveIn(page);
  if (start) drawStarted(page, start);
  if (id && edits.length) applyEdits(page, edits);
  if (id && edits.some(({ action }) => action === "start" || action === "add")) one("#logger-list", page).append(ageLine());
  if (id && cutOff()) one("#logger-side", page).append(recent());
  if (!id && (cutOff() || page.getElementById("logger"))) drawIdle(page);
}

/**
 * @param {Document} page
 * @param {string} title
 * @param {string} view
 * @param {Node[]} content
 */
function replaceMain(page, title, view, ...content) {
  one("#main", page).replaceChildren(one("#notices", page), ...content);
  page.title = `${title} · Rerack`;
  if (view) page.body.dataset.view = view;
  else delete page.body.dataset.view;
}

/**
 * @param {Document} page
 * @param {import("../offline/queue.js").Entry} start
 */
function drawStarted(page, { workout, body, shown }) {
  const frame = part("logger", { workout, name: body.offer.name });
  one("#notices", frame).remove();
  replaceMain(page, body.offer.name, workout, ...one("#main", frame).children);
  page.querySelector("#notices > .banner")?.remove();
  Object.assign(one("#logger", page).dataset, { revision: "0", started: Date.parse(body.at), offer: shown.key });
  one("#lifts", page).replaceChildren(...shown.cards.map((/** @type {import("./cards.js").Shown} */ card) => newCard(workout, card)));
}

/** @param {import("./kit.js").Offer} offer */
const valuesOf = ({ from, id, week, source, easedSources, head, lifts }) =>
  ({ from, id, week: week || "", name: head.name, detail: easedSources?.[breakTaken()] ?? source, lifts: lifts.map(({ name }) => name).join(", ") });

/** @param {Document} page */
function drawIdle(page) {
  const [[next], others] = [comingUp(), otherOffers()];
  const idle = part("idle", next && valuesOf(next));
  if (next) one("#next-workout ol", idle).append(...liftsOf(next).map(({ name, detail }, i) => part("planned", { place: i + 1, name, detail })));
  else one("#next-workout", idle).remove();
  one("#other-offers ul", idle).append(...others.map((offer) => part("other", valuesOf(offer))));
  one("#other-offers", idle).hidden = !others.length;
  one("#idle > .stack", idle).prepend(ageLine());
  one("#idle-side", idle).append(recent());
  replaceMain(page, "Workout", "", idle);
}

/** @param {Done} done */
function rowsOf({ lifts, notes }) {
  const rows = notes ? [...lifts, { name: "Notes", detail: notes }] : lifts;
  return rows.map(({ name, detail }) => part("row", { name, detail }));
}

function recent() {
  const card = part("recent");
  for (const done of doneSince()) {
    const past = part("past", { id: done.id, name: done.name, detail: local(done.started, { day: "numeric", month: "short" }) });
    one("ul", past).append(...rowsOf(done));
    card.getElementById(`recent-${done.id}`)?.remove();
    one("#recent-list", card).prepend(past);
  }
  one("#recent", card).hidden = !card.querySelector("details");
  return card;
}

/**
 * @param {Document} page
 * @param {Done} done
 */
function drawRecap(page, done) {
  const { name, started, elapsed, sets, lifts } = done;
  const recap = part("recap", { name, detail: local(started, { weekday: "long", hour: "2-digit", minute: "2-digit" }), elapsed, sets, lifts: lifts.length });
  one("#recap-lifts ul", recap).append(...rowsOf(done));
  replaceMain(page, name, "recap", recap);
}

/** Changes whenever `compose` would do something else with the same page. */
export const inputsOf = (/** @type {Document} */ page) => JSON.stringify([cutOff(), kit.at, local(Date.now(), { day: "numeric" }), undrawn(page).map(({ key }) => key)]);
