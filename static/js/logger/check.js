// Checks what was entered for a set.
import { field, json, one, write } from "./dom.js";
import { describe, hasAmount, parse, print } from "./measures.js";

/**
 * @typedef {import("./board.js").Lift} Lift
 * @typedef {import("./measures.js").Measures} Measures
 */

/**
 * Reads a form's measures over a set. One that was left as offered keeps its exact value and unit.
 * Returns nothing after pointing out a field that is wrong.
 * @param {HTMLElement} form
 * @param {Lift} lift
 * @param {Measures} offered
 * @param {string} unit of a weight that was typed
 */
export function readSet(form, { columns }, offered, unit) {
  const set = { ...offered };
  for (const column of columns) {
    const { name, min = 0, blank } = column;
    const input = field(name, form);
    const text = withChosenUnit(input.value.trim(), form.querySelector(`[name=${name}_unit]:checked`));
    const value = text ? parse(column, text) : undefined;
    const { max = Infinity, bounds = "" } = name === "weight" ? json(one("#logger"), "heaviest")[unit] : column;
    if (value === undefined && blank) return pointOut(input, blank);
    if (typeof value === "string") return pointOut(input, value);
    if (value && (value < min || value > max)) return pointOut(input, bounds);
    if (text === (name === "weight" ? input.defaultValue : print(column, offered)) && offered[name]) continue;
    set[name] = value;
    if (name === "weight") set.unit = unit;
  }
  if (hasAmount(columns, set)) return set;
  if (set.reps === 0 && set.weight) return { ...set, kind: "failure" };
  return pointOut(field((columns.findLast(({ amount }) => amount) ?? columns[0]).name, form), "Enter what you did.");
}

/**
 * A unit typed after the number beats the one chosen beside it.
 * @param {string} text
 * @param {HTMLInputElement | null} chosen
 */
const withChosenUnit = (text, chosen) => (text && chosen?.value && !/[a-z]/i.test(text) ? `${text} ${chosen.value}` : text);

/**
 * @param {HTMLInputElement} input
 * @param {string} message
 */
function pointOut(input, message) {
  input.setCustomValidity(message);
  input.reportValidity();
  for (const type of ["input", "blur"]) input.addEventListener(type, () => input.setCustomValidity(""), { once: true });
  return undefined;
}

/**
 * What looks like a slip in a set, and the measure to look at again.
 * @param {Lift} lift
 * @param {Measures} set
 */
function slipIn({ columns, plausible, name: exercise }, set) {
  const odd = columns.find(({ name }) => (set[name] ?? 0) > (name === "weight" ? plausible.weight[set.unit ?? ""] : Reflect.get(plausible, name)));
  if (odd) return { name: odd.name, text: `${describe([odd], set)} is far more than usual for ${exercise}.` };
  const { weight = 0, reps = 0, unit = "" } = set;
  if (reps > plausible.fewReps && plausible.effort[unit] && weight * (1 + reps / 30) > plausible.effort[unit]) {
    return { name: "reps", text: `${reps} reps at ${weight} ${unit} is far more than usual for ${exercise}.` };
  }
  const { distance_m: metres, duration_s: seconds } = set;
  const speeds = columns.find((column) => column.speeds)?.speeds;
  if (!metres || !seconds || !speeds) return undefined;
  const tooFast = metres / seconds > (metres <= speeds.sprintMetres ? speeds.sprint : speeds.sustained);
  if (!tooFast && metres >= seconds * speeds.slowest) return undefined;
  const done = describe(columns, { distance_m: metres, duration_s: seconds });
  return { name: "distance_m", text: `${done} is ${tooFast ? "faster than anyone goes at" : "barely moving for"} ${exercise}.` };
}

/**
 * Asks about a number far past anything the person has done, or an impossible speed, before it is saved.
 * A yes marks the set as `sure`, without which the server keeps such a speed out of records.
 * @param {Lift} lift
 * @param {Measures} set
 * @param {() => void} save
 * @param {(name: string) => void} change
 */
export function ifPlausible(lift, set, save, change) {
  const slip = slipIn(lift, set);
  if (!slip) return save();
  const sheet = one("#query");
  write(one("#query-text"), slip.text);
  one("#query-yes").onclick = () => (sheet.hidePopover(), (set.sure = true), save());
  one("#query-no").onclick = () => (sheet.hidePopover(), change(slip.name));
  return sheet.showPopover();
}
