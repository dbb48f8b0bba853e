// What the server prepared (web/view/logger/prepared.go), and filling in its blanks.
import { kept } from "../offline/fallback.js";
import { resetRevision } from "../offline/queue.js";

/**
 * @typedef {{id: string, exercise: string, targets?: import("../logger/measures.js").Measures[]}} Row the rest of it is only handed back to the server
 * @typedef {{name: string, detail: string, row: Row, card: string, ahead?: Lift, after?: number, eased?: (Lift | null)[]}} Lift
 *   `ahead` takes its place once the exercise has been done as asked in `after` more workouts, and `eased` after each of `breaks`.
 * @typedef {{key: string, from: string, id: string, week: number, on?: string, source: string, easedSources?: string[], head: {name: string, day?: string, week?: number, id?: string}, lifts: Lift[]}} Offer
 *   `from`, `id` and `week` are the fields of a form that starts it, and `head` is the workout without its rows. Only a draft's has an id.
 *   A template that is scheduled comes first `on` its date.
 * @typedef {{id: string, name: string, aliases?: string, blank?: number, ruledOut?: string}} Listed
 * @typedef {object} Kit
 * @property {string} log the log and its last reset
 * @property {number} revision
 * @property {number} at
 * @property {string} zone
 * @property {Offer[]} inTurn the workout that is up next, and those after it
 * @property {Offer[]} others
 * @property {Record<string, string>} dueOn the key of the plan's offer by date, if its days are tied to weekdays
 * @property {Record<string, number>} weekdays of those days, from Monday as 0
 * @property {number} lastLifted
 * @property {{weeks: number, lightens: boolean}[]} [breaks] the times with no lifting that change targets, shortest first
 * @property {string[]} emptyNames by hour
 * @property {Record<string, Lift>} lifts by exercise: those that can be added with targets
 * @property {Record<string, {id: string, spares?: string[]}[]>} substitutes by exercise, closest first, with the joints that each spares
 * @property {Listed[]} catalog every exercise, with its place in `blanks`
 * @property {Lift[]} blanks lifts with no targets. The first is for a name that the catalog lacks.
 * @property {Record<string, string>} cards markup, by a lift's `card`
 * @property {Record<string, string>} parts other markup, by name
 */

/** The exercise of a lift that is known only by the name that was typed. */
export const BY_NAME = "by-name";
export const DAY_MS = 86_400_000;

/** @type {Kit} only once `loadKit` has said so */
export let kit;
let loaded = "";

/** Reads the newest that is kept, and resolves to whether it is the open log's. */
export async function loadKit() {
  const response = await kept("/workout/prepared");
  const stamp = response?.headers.get("Rerack-Prepared");
  if (response && stamp && stamp !== loaded) [kit, loaded] = [await response.json(), stamp];
  return isFor(document);
}

/** @param {Document} page */
export const isFor = (page) => Boolean(kit) && kit.log === resetRevision(page);

/**
 * Makes nodes of prepared markup. A blank such as __name__ takes its value as text, never as markup.
 * @param {string} html
 * @param {Record<string, string | number>} [values]
 */
export function fill(html, values = {}) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  /** @type {(node: Node, inJSON?: boolean) => void} */
  const put = (node, inJSON) => {
    if (!node.nodeValue?.includes("__")) return;
    node.nodeValue = node.nodeValue.replace(/__([a-z]+)__/g, (blank, name) => {
      const text = Object.hasOwn(values, name) ? String(values[name]) : blank;
      return inJSON ? JSON.stringify(text).slice(1, -1) : text;
    });
  };
  for (const walker = document.createTreeWalker(content); walker.nextNode();) {
    const node = walker.currentNode;
    if (node instanceof Element) for (const attribute of node.attributes) put(attribute, attribute.name === "data-lift");
    else put(node);
  }
  return content;
}

/** @type {(name: string, values?: Record<string, string | number>) => DocumentFragment} */
export const part = (name, values) => fill(kit.parts[name], values);

/** @type {(time: number, options: Intl.DateTimeFormatOptions) => string} on the log's clock */
export const local = (time, options) => new Date(time).toLocaleString("en-GB", { timeZone: kit.zone, hourCycle: "h23", ...options });

/** @param {number} time */
export const dateOf = (time) => local(time, { year: "numeric", month: "2-digit", day: "2-digit" }).split("/").reverse().join("-");
