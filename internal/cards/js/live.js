// The live workout's card.

/** @import { Workout } from "./types" */
import { allowReordering, isDragging } from "../../../static/js/shared/reorder.js";
import { act, h, retypedIn, show, valuesOf } from "./dom.js";
import { askForMode, displayMode, offers } from "./host.js";
import { list, todoLine, useList } from "./list.js";
import { button, fullscreenButton, head, modeButton, records, standIn, stats, titled } from "./parts.js";
import { keepTime, restButtons, resting, ring } from "./rest.js";
import { fields, gone, outcome, quickEntry, troubles, workDone } from "./workout-parts.js";
import { catchUp, change, start, state } from "./workout.js";

const POLL_MS = 2000;

let closing = false;
/** The status at the last drawing. */
let drawnAs = "";

/** @param {Workout} card */
const nextRow = (card) => card.rows.find((row) => row.id === card.next);

/** @param {Workout} card */
function now(card) {
  const row = nextRow(card);
  return h("section.now", { id: "now" }, ring(card),
    h("div.grow", {},
      h("h2.eyebrow", {}, resting(card) ? "Rest, then" : row ? "Next" : "All done"),
      h("p.row-title", {}, row?.name ?? "Finish, or log more"),
      h("p.row-detail.num", {}, row?.todo[0]?.label)),
    restButtons(card));
}

/** @param {Workout} card */
const repeats = (card) => card.repeats
  ? h("section.stack.tight", { id: "repeats" }, h("h2.eyebrow", {}, "Start from last time"),
    card.repeats.map((past, i) => button(i ? ".btn.repeat" : ".btn.repeat.soft", "repeat", past.id, titled(past.title, past.detail))))
  : h("p.muted", {}, "Nothing here yet. Type a set below, or say it in the chat.");

/** @param {Workout} card */
const finishButton = (card) => button(card.next || !card.last ? ".btn.wide" : ".btn.wide.primary", "close", "yes", "Finish workout");

/** @param {Workout} card */
const whole = (card) => [
  head(card.name, card.detail, modeButton("pip", "float", "Float over the chat"), fullscreenButton()),
  ...(card.rows.length ? [now(card), list(card)] : [repeats(card)]),
  outcome((place) => !card.rows.some((row) => row.id === place)),
  ...troubles(),
  quickEntry("Quick entry", nextRow(card)),
  finishButton(card),
];

/**
 * Picture-in-picture has room for the next set and little else.
 * @param {Workout} card
 */
function compact(card) {
  const row = nextRow(card);
  return [
    h("header.head", {}, h("div.grow", {}, h("h1.sr-only", {}, card.name), h("p.row-detail.truncate", {}, card.last ? `Last: ${card.last}` : card.name)),
      modeButton("inline", "list", "Show the whole workout"), fullscreenButton()),
    card.rows.length ? now(card) : repeats({ ...card, repeats: card.repeats?.slice(0, 1) }),
    row ? todoLine(row, row.todo[0], true) : quickEntry("Quick entry", undefined),
    row?.warning && h("p.small.toned.tone-warn", {}, row.warning),
    outcome(() => true),
    ...troubles(),
    !row && card.last && finishButton(card),
  ];
}

/** @param {Workout} card */
function summary(card) {
  const live = card.status === "live";
  const prospect = card.last ? card.detail : "Nothing is logged, so nothing will be kept.";
  return [
    head(live ? `Finish ${card.name}?` : card.name, live ? prospect : `Finished · ${card.detail}`, fullscreenButton()),
    stats(card.stats),
    records(card.records),
    !live && workDone(card),
    h("div.stack", { id: "closing", "data-group": true },
      (!live || card.last) && fields(card.fields?.filter((field) => ["rpe", "notes"].includes(field.name))),
      outcome(() => true),
      troubles(),
      h("div.line", {}, live && button(".btn", "close", "", "Back"),
        button(live ? ".btn.primary.grow" : ".btn.grow", "finish", "", live ? "Finish workout" : "Save effort and notes"))),
  ];
}

/**
 * The card floats once, when it first finds its workout live, and settles when that ends.
 * @param {Workout} card
 */
function findPlace({ status: current }) {
  if (current === drawnAs) return;
  if (!drawnAs && current === "live" && displayMode() === "inline" && offers("pip")) askForMode("pip");
  if (current !== "live" && displayMode() === "pip") askForMode("inline");
  drawnAs = current;
}

function draw() {
  const { card } = state;
  if (isDragging()) return;
  if (!card) return show(standIn(state.problem, Boolean(state.id)));
  findPlace(card);
  if (card.status === "gone") show(...gone());
  else if (card.status === "finished" || closing) show(...summary(card));
  else show(...(displayMode() === "pip" ? compact(card) : whole(card)));
}

act({
  repeat: (from) => change("card_repeat_workout", { from }),
  close: (yes) => {
    closing = Boolean(yes);
    state.notice = undefined;
    draw();
  },
  finish: async (_, group) => {
    const retyped = retypedIn(group);
    const live = state.card?.status === "live";
    if ((!live && !retyped.length) || !(await change("card_finish_workout", valuesOf(retyped), "", group))) return;
    for (const field of retyped) field.value = field.defaultValue;
    if (!live) state.notice = { place: "", tone: "neutral", text: "Saved." };
    draw();
  },
});

useList(draw);
keepTime(draw);
allowReordering({
  grip: "[data-grip]",
  items: () => [...(document.getElementById("rows")?.querySelectorAll("li") ?? [])],
  move: (item, to) => {
    const row = item.querySelector("[data-grip]")?.getAttribute("data-grip") ?? "";
    return change("card_move_row", { row, position: to + 1 }, row);
  },
  // What arrived during the drag is drawn after it.
  hold: () => draw,
});
start(["inline", "pip", "fullscreen"], draw);

setInterval(() => isDragging() || catchUp(), POLL_MS);
