// Reads and prints a set's numbers. The server says which a lift has and how each is typed: this follows
// internal/engine/measure/notation.go step by step, and one test holds both to the same table.
import { clockText } from "../shared/clock-text.js";

/**
 * @typedef {"weight" | "reps" | "duration_s" | "distance_m" | "rpe" | "avg_hr"} Measure
 * @typedef {{[name in Measure]?: number} & {unit?: string, side?: string, kind?: string, band?: string, note?: string, sure?: boolean}} Measures
 * @typedef {{units?: Record<string, number>, bare?: string, metresFrom?: number, clockBelow?: number, whole?: boolean,
 *   written?: {unit: string, every?: number, below?: number}[], example: string}} Notation
 * @typedef {Notation & {name: Measure, label: string, caption: string, unit: string, step: number, keypad: string,
 *   amount?: boolean, report?: boolean, min?: number, max?: number, bounds?: string, blank?: string, unitChoices?: string[],
 *   loads?: Record<string, number[]>, speeds?: {slowest: number, sprint: number, sprintMetres: number, sustained: number}}} Column
 */

const round = (/** @type {number} */ value, places = 2) => Math.round(value * 10 ** places) / 10 ** places;

/** @type {(notation: Notation, unit?: string) => number} */
const sizeOf = ({ units = {} }, unit = "") => (Object.hasOwn(units, unit) ? units[unit] : 0);

/** @type {(notation: Notation, value: number) => string} */
const bareUnit = ({ bare = "", metresFrom = Infinity }, value) => (value >= metresFrom ? "m" : bare);

/** @param {string} text a comma is a decimal point, unless it groups thousands */
function readNumber(text) {
  const marked = /^(.*)([.,])([^.,]*)$/.exec(text);
  const [whole, fraction] = marked && !marked[1].includes(marked[2]) && !/^[1-9]\d{0,2},\d{3}$/.test(text) ? [marked[1], marked[3]] : [text, ""];
  return /^(\d*|[1-9]\d{0,2}([.,'’ ]\d{3})+)$/.test(whole) ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : NaN;
}

/** @type {(one: number, other: number) => string} */
const whichTime = (one, other) => `Is that ${clockText(one)} or ${clockText(other)}? Type the one you mean; a point does for the colon.`;

/** @type {(notation: Notation, number: string, hasUnit: boolean, value: number, size: number) => number | string} */
function readLoneTime(notation, number, hasUnit, value, size) {
  const digits = /^\d*[.,]([0-5]\d?)$/.exec(number)?.[1];
  if (!digits || (hasUnit ? size === 1 : digits === "0" || value >= (notation.clockBelow ?? 0))) {
    return !hasUnit && !notation.bare && value ? whichTime(value * 60, value) : value * size;
  }
  const [unit, sixtieths, twoDigits] = [Math.max(size, 60), Number(digits.padEnd(2, "0")), digits.length === 2];
  const clock = (Math.floor(value) + sixtieths / 60) * unit;
  if (!sixtieths || (twoDigits && !hasUnit)) return clock;
  return !twoDigits && hasUnit ? value * unit : whichTime(value * unit, clock);
}

/** @type {(notation: Notation, text: string) => number | string} */
function readParts(notation, text) {
  let [total, last] = [0, 0];
  do {
    const [part, digits, unit] = /^([\d.,][\d.,'’ ]*)(?:([a-z]+)\.? ?)?/.exec(text) ?? [];
    if (!part || (last && !notation.clockBelow)) return NaN;
    const value = readNumber(digits.trim());
    const implied = last ? (last >= 60 ? last / 60 : 0) : sizeOf(notation, bareUnit(notation, value)) || 1;
    const size = unit ? sizeOf(notation, unit) : implied;
    if (Number.isNaN(value) || !size || (last && size >= last)) return NaN;
    text = text.slice(part.length);
    if (!last && !text && notation.clockBelow) return readLoneTime(notation, digits.trim(), Boolean(unit), value, size);
    [total, last] = [total + value * size, size];
  } while (text);
  return total;
}

/** @param {string} text */
function readClock(text) {
  const parts = text.replace(",", ".").split(":").map(Number);
  return parts.slice(1).some((part) => part >= 60) ? NaN : parts.reduce((sum, part) => sum * 60 + part);
}

/**
 * The number, seconds or metres that were typed, or else what to tell or ask the person.
 * @param {Notation} notation
 * @param {string} typed
 */
export function parse(notation, typed) {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ");
  const clock = text.replace(/^(\d+)[.,](\d\d)[.,](\d\d)$/, "$1:$2:$3");
  const value = notation.clockBelow && /^\d+(:\d\d?){1,2}([.,]\d+)?$/.test(clock) ? readClock(clock) : readParts(notation, text);
  if (typeof value === "string") return value;
  if (!(value <= 1e9)) return `Write it like ${notation.example}.`;
  return notation.whole && value % 1 ? "Write a whole number." : round(value, 4);
}

/**
 * The measure that was typed: undefined when nothing was, NaN when it cannot be read.
 * @param {Column} column
 * @param {string} typed
 */
export const read = (column, typed) => (typed.trim() ? Number(parse(column, typed)) : undefined);

/** @type {(notation: Notation, count: number, unit: string) => string} leaves the unit out where the number alone means the same */
const spell = (notation, count, unit) => (parse(notation, String(count)) === round(count * sizeOf(notation, unit), 4) ? String(count) : `${count} ${unit}`);

/**
 * @param {Notation} notation
 * @param {number} value
 */
export function textOf(notation, value) {
  const way = notation.written?.find(({ unit, every = 0, below = Infinity }) => {
    const stride = sizeOf(notation, unit) * every;
    return value < below && (!stride || Math.abs(value - Math.round(value / stride) * stride) < 0.006);
  });
  if (!way && notation.clockBelow) return clockText(Math.floor(round(value))) + String(round(round(value) % 1)).slice(1);
  const unit = way?.unit ?? notation.bare;
  return unit ? spell(notation, round(value / sizeOf(notation, unit)), unit) : String(round(value, 3));
}

/** @type {(columns: Column[], set: Measures) => boolean} */
export const hasAmount = (columns, set) => columns.some(({ name, amount }) => amount && set[name]);

/** @param {Measures} set */
export const missed = (set) => set.kind === "failure" && Boolean(set.weight) && !(set.reps || set.duration_s || set.distance_m);

/**
 * A measure as it would be typed.
 * @param {Column} column
 * @param {Measures} set
 */
export function print(column, set) {
  const value = set[column.name];
  if (value) return textOf(column, value);
  return column.name === "reps" && missed(set) ? "0" : "";
}

/** @type {(column: Column, text: string) => string} the unit that a distance's text is in */
const unitIn = (column, text) => /[a-z]+/.exec(text.toLowerCase())?.[0] ?? bareUnit(column, readNumber(text.trim()));

/**
 * @param {Column[]} columns
 * @param {Measures} set
 */
export function describe(columns, set) {
  return columns.filter((column) => print(column, set)).map((column, i) => {
    const text = print(column, set);
    const unit = column.unitChoices ? unitIn(column, text) : column.name === "weight" ? set.unit : column.unit;
    const link = column.report ? ", " : column.name === "duration_s" && set.distance_m ? " in " : " × ";
    return (i ? link : "") + (/[a-z:]/.test(text) ? text : `${text} ${unit}`);
  }).join("");
}

/**
 * A weight steps through the loads that the gym has, unless it was typed past them all.
 * A distance steps in the unit it is in, and kilometres and miles by tenths.
 * @param {HTMLInputElement} input
 * @param {Column} column
 * @param {number} direction
 * @param {string} [weightUnit]
 */
export function step(input, column, direction, weightUnit = column.unit) {
  const value = read(column, input.value) || 0;
  const loads = column.loads?.[weightUnit];
  if (loads?.some((load) => load >= value)) {
    const next = direction > 0 ? loads.find((load) => load > value) : loads.findLast((load) => load < value);
    input.value = textOf(column, next ?? value);
  } else if (column.unitChoices) {
    const unit = value ? unitIn(column, input.value) : (column.bare ?? "");
    const size = sizeOf(column, unit);
    input.value = spell(column, round(Math.max(value / size + direction * (size >= 1000 ? 0.1 : column.step), 0)), unit);
  } else {
    input.value = textOf(column, Math.max(value + direction * column.step, 0));
  }
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
