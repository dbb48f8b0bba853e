// Turns the logger's forms into queued actions. Each keeps in `shown` what is needed to draw it until the server has.
import { toast } from "../core/toast.js";
import { board as onShow } from "../logger/board.js";
import { now } from "../logger/clock.js";
import { one } from "../logger/dom.js";
import { describe, print } from "../logger/measures.js";
import { works } from "../logger/targets.js";
import { enqueue } from "../offline/queue.js";
import { clockText } from "../shared/clock-text.js";
import { withTargets } from "./breaks.js";
import { BY_NAME, kit } from "./kit.js";
import { liftsOf, offerFor } from "./offers.js";

/**
 * @typedef {import("../logger/board.js").Board} Board
 * @typedef {import("../logger/board.js").Lift} Lift
 */

export const NEEDS_SERVER = "That needs a connection. Logging, adding, swapping and finishing do not.";
const LONGEST_NAME = 120;
const LONGEST_NOTE = 2000;

/**
 * @param {string} workout
 * @param {import("../offline/queue.js").Entry["action"]} action
 * @param {string} label
 * @param {object} body
 * @param {object} [shown]
 */
const entryOf = (workout, action, label, body, shown) => ({ action, workout, set: "", label, body: { ...body, at: new Date(now()).toISOString() }, shown });

/** @param {Parameters<typeof entryOf>} what */
function queue(...what) {
  enqueue(entryOf(...what));
  return "";
}

/** @type {(text: string, most: number) => string} */
const tooLong = (text, most) => ([...text].length > most ? `That can be up to ${most.toLocaleString("en-GB")} characters. Shorten it.` : "");

/** @type {(fields: URLSearchParams, name: string) => string} */
const textOf = (fields, name) => fields.get(name)?.replaceAll("\r\n", "\n").trim() ?? "";

/** @param {Lift} lift */
const seen = ({ row, exercise }) => ({ row, exercise });

/** @type {(lift: Lift, gone?: Lift["todo"]) => object} */
const withdrawn = (lift, gone = lift.todo) => ({ keepsCard: lift.lines.length > gone.length, lines: gone.map(({ item }) => item?.id) });

/** @param {URLSearchParams} fields */
export function start(fields) {
  const offer = offerFor(fields);
  if (!offer) return "That workout was not prepared for starting without a connection. The Workout page lists those that were.";
  const lifts = liftsOf(offer);
  const cards = lifts.map(({ card, name, row }) => ({ card, name, row: row.id, exercise: row.exercise }));
  const body = { log: kit.log, offer: { ...offer.head, rows: lifts.map(({ row }) => row) } };
  return queue(textOf(fields, "as"), "start", `Start ${offer.head.name}`, body, { key: offer.key, cards });
}

/**
 * @param {Board} board
 * @param {string} pick an exercise, or BY_NAME, a space and the name
 * @param {Lift} [old]
 */
export function add({ workout, lifts }, pick, old) {
  const listed = pick.startsWith(`${BY_NAME} `) ? { id: BY_NAME, name: pick.slice(BY_NAME.length + 1), blank: 0 } : kit.catalog.find(({ id }) => id === pick);
  if (!listed) return NEEDS_SERVER;
  const { id: exercise, name } = listed;
  if (lifts.some((lift) => lift.name.toLowerCase() === name.toLowerCase() && lift.todo.length)) return `${name} is already in the workout.`;
  if (old?.done.length && !old.todo.length) return `${old.name} is finished, so there is nothing to replace. Add ${name} instead.`;
  if (tooLong(name, LONGEST_NAME)) return tooLong(name, LONGEST_NAME);
  const { card, row: prepared } = withTargets(exercise) ?? kit.blanks[listed.blank ?? 0];
  // The server counts rows from r1, so one of these is none of its own.
  const row = `r${100_000 + Math.floor(Math.random() * 900_000)}`;
  const label = old ? `Swap ${old.name} for ${name}` : `Add ${name}`;
  toast(old ? `Swapped ${old.name} for ${name}.` : `Added ${name}.`);
  const targets = old ? noMoreThan(old, prepared.targets) : prepared.targets;
  const shown = { card, row, exercise, name, targets: targets?.length, ...(old && withdrawn(old)) };
  return queue(workout, "add", label, { ...(old && seen(old)), text: name, added: { ...prepared, id: row, exercise, targets } }, shown);
}

/**
 * A lift that is swapped in has no more working sets than were left of the other.
 * @param {Lift} old
 * @param {import("./kit.js").Row["targets"]} targets
 */
function noMoreThan({ todo }, targets = []) {
  const left = todo.filter(({ set }) => works(set)).length;
  const surplus = targets.filter((target) => works(target) && target.side !== "right")[left];
  return left && surplus ? targets.slice(0, targets.indexOf(surplus)) : targets;
}

/**
 * A superset moves as one, and no other is split.
 * @param {Board} board
 * @param {Lift} lift
 * @param {number} to
 */
export function move({ workout, lifts }, lift, to) {
  if (!lifts[to] || lifts[to] === lift) return "";
  const blockOf = (/** @type {Lift} */ of) => lifts.filter((other) => other === of || (of.superset && other.superset === of.superset));
  const inside = blockOf(lift).includes(lifts[to]);
  const [moved, passed] = inside ? [[lift], [lifts[to]]] : [blockOf(lift), blockOf(lifts[to])];
  const rest = lifts.filter((other) => !moved.includes(other));
  const at = rest.indexOf(passed[0]) + (to > lifts.indexOf(lift) ? passed.length : 0);
  return queue(workout, "order", `Move ${lift.name}`, { order: rest.toSpliced(at, 0, ...moved).map(({ row }) => row) });
}

/**
 * @param {Lift} lift
 * @param {number} [target] only that set, and not all that is left
 */
export function withdraw(lift, target) {
  const gone = lift.todo.filter((line) => !target || line.target === target);
  return queue(lift.workout, "withdraw", `${target ? "Skip a set of" : "Remove"} ${lift.name}`, { ...seen(lift), target }, withdrawn(lift, gone));
}

/**
 * @param {Lift} lift
 * @param {URLSearchParams} fields
 */
export function note(lift, fields) {
  const rest = /** @type {HTMLInputElement | null} */ (document.getElementById("row-rest"));
  if (fields.has("pin") || rest?.value !== rest?.defaultValue) return "Without a connection only the note can be saved, for this workout.";
  const text = textOf(fields, "note");
  return tooLong(text, LONGEST_NOTE) || queue(lift.workout, "note", `Note on ${lift.name}: ${text}`, { ...seen(lift), text });
}

/** @type {(workout: string, fields: URLSearchParams) => string} */
export function rename(workout, fields) {
  const text = textOf(fields, "text");
  return text ? tooLong(text, LONGEST_NAME) || queue(workout, "rename", `Rename to ${text}`, { text }) : "A workout needs a name.";
}

/** @param {string} workout */
const discarding = (workout) => entryOf(workout, "discard", "Discard the workout", {});

/** @param {string} workout */
export const discard = (workout) => (enqueue(discarding(workout)), "");

/**
 * @param {string} workout
 * @param {URLSearchParams} fields
 * @param {Board} [board] none when a note is added to a workout that is finished
 */
export const finish = (workout, fields, board) => tooLong(textOf(fields, "notes"), LONGEST_NOTE) || (enqueue(finishing(workout, fields, board)), "");

/**
 * What would be queued for a form that ends the workout on show.
 * @param {string} path
 * @param {URLSearchParams} fields
 */
export function ending(path, fields) {
  const [workout, verb] = path.split("/").slice(2);
  if (onShow?.workout !== workout) return undefined;
  return verb === "finish" ? finishing(workout, fields, onShow) : discarding(workout);
}

/**
 * @param {string} workout
 * @param {URLSearchParams} fields
 * @param {Board} [board]
 */
function finishing(workout, fields, board) {
  const [text, rpe] = [textOf(fields, "notes"), Number(fields.get("rpe")) || undefined];
  /** @type {import("./offers.js").Done | undefined} */
  const done = board && {
    id: workout, key: board.root.dataset.offer ?? "", name: one("#logger-head h1").textContent, notes: text,
    started: Number(board.root.dataset.started), elapsed: lasted(board), sets: parseInt(one("#tally").textContent),
    lifts: board.lifts.filter((lift) => lift.done.length).map(summary),
  };
  return entryOf(workout, "finish", text ? `Finish, with the note: ${text}` : "Finish the workout", { text, rpe }, done);
}

/**
 * The clock, or the time of the sets if that is more: a run is often entered afterwards.
 * @param {Board} board
 */
function lasted({ lifts }) {
  const clock = one("#elapsed").textContent.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return clockText(Math.max(clock, lifts.flatMap(({ done }) => done).reduce((sum, { set }) => sum + (set.duration_s ?? 0), 0)));
}

/**
 * @param {Lift} lift
 * @returns {import("./offers.js").DoneLift}
 */
function summary({ name, columns, unit, done, todo }) {
  const met = (/** @type {Lift["done"][0]} */ { set, answers }) => !answers || (set.unit ?? unit) === (answers.set.unit ?? unit) && columns.every((column) =>
    (column.name === "weight" ? (set.weight ?? 0) === (answers.set.weight ?? 0) : (set[column.name] ?? 0) >= (answers.set[column.name] ?? 0)));
  const working = done.filter(({ set }) => works(set));
  const sets = done.map(({ set }) => {
    const foreign = set.weight && set.unit !== unit;
    const fields = Object.fromEntries(columns.map((column) => [column.name, print(column, set)]));
    return { kind: set.kind === "working" ? "" : (set.kind ?? ""), text: foreign || set.distance_m ? describe(columns, set) : Object.values(fields).filter(Boolean).join(" × "), fields: foreign ? {} : fields };
  });
  const detail = (working.length ? working : done).map(({ set }) => describe(columns, set).replace(/ reps$/, "")).join(", ");
  return { name, detail, sets, asAsked: !todo.some(({ set }) => works(set)) && working.every(met) };
}
