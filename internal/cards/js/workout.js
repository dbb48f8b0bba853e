// The workout that a card shows, and the calls that read and change it.

/** @import { DisplayMode, Workout, WorkoutReply } from "./types" */
/** @import { Refusal } from "./call.js" */
import { randomId } from "../../../static/js/core/id.js";
import { on } from "./bridge.js";
import { call, isPassing, outcomeOf } from "./call.js";
import { act, fieldsIn } from "./dom.js";
import { connect } from "./host.js";
import { tellModel, tellModelNow } from "./model.js";

const RETRY_MS = 2000;

/**
 * A set on its way. `line` is where it was tapped, and `orphaned` marks one whose workout is gone.
 * @typedef {{line: string, words: string, input: object, late?: boolean, orphaned?: boolean}} Tap
 */

export const state = {
  id: "",
  /** @type {Workout | undefined} */
  card: undefined,
  revision: 0,
  /** Why the card could not be read. */
  problem: "",
  /** @type {{place: string, tone: "neutral" | "warn" | "danger", text: string, undo?: string, yes?: () => void} | undefined} */
  notice: undefined,
  /** @type {Map<string, Tap>} */
  unsaved: new Map(),
  onScreen: true,
  closed: false,
};

let clockSkew = 0;
let reading = false;
let draw = () => {};

export const serverNow = () => Date.now() + clockSkew;


/** Reads a live workout again, if anyone can see its card. */
export const catchUp = () => state.onScreen && !document.hidden && !state.closed && (state.card?.status ?? "live") === "live" && refresh();

/**
 * @param {DisplayMode[]} modes
 * @param {() => void} drawCard
 */
export function start(modes, drawCard) {
  draw = drawCard;
  document.addEventListener("visibilitychange", catchUp);
  new IntersectionObserver((entries) => {
    state.onScreen = entries.at(-1)?.isIntersecting ?? true;
    catchUp();
  }).observe(document.documentElement);
  on("ui/resource-teardown", () => {
    state.closed = true;
    tellModelNow();
  });
  // An old chat replays its first result, so only the id is taken from it.
  connect(modes, draw, (result) => {
    const { reply, refusal } = outcomeOf(result);
    state.id = reply?.workout?.id ?? "";
    state.problem = refusal?.message ?? "";
    draw();
    refresh();
  });
}

/** @param {WorkoutReply} reply */
function adopt({ now_ms, revision, card }) {
  clockSkew = now_ms - Date.now();
  state.problem = "";
  if (card && revision >= state.revision) Object.assign(state, { card, revision });
}

export async function refresh() {
  if (reading || !state.id) return;
  reading = true;
  const { reply, refusal } = await call("card_read_workout", { workout_id: state.id, known_revision: state.revision });
  reading = false;
  const news = reply?.card || refusal || state.problem;
  if (refusal) state.problem = refusal.message;
  else adopt(reply);
  if (news) draw();
}

/**
 * @param {{reply?: WorkoutReply, refusal?: Refusal}} outcome
 * @param {string} place where in the card to say how it went
 * @param {Element} [group] the fields it came from
 */
function showOutcome({ reply, refusal }, place, group) {
  state.notice = refusal && { place, tone: "danger", text: refusal.message };
  if (reply) {
    adopt(reply);
    if (reply.warnings) state.notice = { place, tone: "warn", text: reply.warnings.join(" ") };
    tellModel(reply.changes ?? [], () => state.card?.briefing ?? "");
  } else if (refusal?.code !== "invalid_input") {
    refresh();
  }
  draw();
  const named = group ? fieldsIn(group).filter((field) => field.name === refusal?.field) : [];
  if (named.length === 1) named[0].focus();
}

/**
 * Puts the server's query about a number to the person, and resolves to their answer. Typing again is a no.
 * @param {Refusal} query
 * @param {string} place
 * @returns {Promise<boolean>}
 */
function isSure({ message }, place) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ sure) => {
      if (state.notice === question) state.notice = undefined;
      draw();
      resolve(sure);
    };
    /** @type {typeof state.notice} */
    const question = { place, tone: "warn", text: message, yes: () => answer(true) };
    state.notice = question;
    addEventListener("input", () => answer(false), { once: true });
    draw();
  });
}

/**
 * Makes a change as the person. It resolves to the reply, or to nothing when it was refused.
 * @param {string} tool
 * @param {object} input
 * @param {Element} [group]
 * @returns {Promise<WorkoutReply | undefined>}
 */
export async function change(tool, input, place = "", group = undefined) {
  const outcome = await call(tool, { workout_id: state.id, ...input });
  if (outcome.refusal?.field === "sure") return (await isSure(outcome.refusal, place)) ? change(tool, { ...input, sure: true }, place, group) : undefined;
  showOutcome(outcome, place, group);
  return outcome.reply;
}

/**
 * A change that takes something away, and so offers to put it back.
 * @param {string} tool
 * @param {object} input
 */
export async function remove(tool, input, place = "") {
  const reply = await change(tool, input, place);
  if (!reply?.undoable) return;
  state.notice = { place, tone: "neutral", text: reply.changes?.[0] ?? "", undo: reply.change_id };
  draw();
}

/**
 * Logs a set, and keeps trying under the same id until the server has answered.
 * @param {Tap} tap
 * @param {string} place
 * @param {Element} [group]
 * @returns {Promise<boolean>}
 */
export async function logSet(tap, place, group, id = randomId()) {
  state.unsaved.set(id, tap);
  draw();
  const attempt = () => call("card_log_set", { workout_id: state.id, set_id: id, ...tap.input });
  let outcome = await attempt();
  while (outcome.refusal && isPassing(outcome.refusal)) {
    tap.late = true;
    draw();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    outcome = await attempt();
  }
  if (outcome.refusal?.field === "sure") {
    state.unsaved.delete(id);
    return (await isSure(outcome.refusal, place)) && logSet({ ...tap, late: false, input: { ...tap.input, sure: true } }, place, group, id);
  }
  // A name that is unknown is not found either, but then the workout is still there.
  if (outcome.refusal?.code === "not_found") {
    const { reply } = await call("card_read_workout", { workout_id: state.id });
    if (reply) adopt(reply);
    tap.orphaned = state.card?.status === "gone";
  }
  if (!tap.orphaned) state.unsaved.delete(id);
  showOutcome(outcome, place, group);
  return Boolean(outcome.reply);
}

act({
  retry: refresh,
  yes: () => state.notice?.yes?.(),
  undo: (id) => change("card_undo", { change_id: id }),
  keep: async (id) => {
    const tap = state.unsaved.get(id);
    if (!tap || !(await logSet({ ...tap, orphaned: false, input: { ...tap.input, keep: true } }, "", undefined, id))) return;
    state.notice = { place: "", tone: "neutral", text: "Kept in your history, under Recovered sets." };
    draw();
  },
});
