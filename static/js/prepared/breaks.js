// Picks which of the prepared breaks the person has had. The server has worked out the targets for each.
import { now } from "../logger/clock.js";
import { actionsAfter } from "../offline/queue.js";
import { dateOf, DAY_MS, kit, part } from "./kit.js";

/** @returns {import("./offers.js").Done[]} the workouts that the server had not seen when it prepared, oldest first */
export const doneSince = () => actionsAfter(kit.revision).flatMap(({ action, shown }) => (action === "finish" && shown?.lifts.length ? shown : []));

/** The place in `kit.breaks` of the longest time with no lifting since it was prepared, in local dates, or -1. */
export function breakTaken() {
  const lifted = doneSince().filter(({ lifts }) => lifts.some(({ sets }) => sets.some(({ fields }) => fields.reps)));
  const times = [kit.lastLifted, ...lifted.map(({ started }) => started), now()].map((time) => Date.parse(dateOf(time)));
  const longest = Math.max(...times.slice(1).map((time, i) => time - times[i]));
  return kit.breaks?.findLastIndex(({ weeks }) => longest >= weeks * 7 * DAY_MS) ?? -1;
}

/**
 * A lift to add, with its targets. Those are not prepared for a break that would lighten them.
 * @param {string} exercise
 */
export const withTargets = (exercise) => (kit.breaks?.[breakTaken()]?.lightens ? undefined : kit.lifts[exercise]);

/** Says how old the targets are. */
export function ageLine() {
  const days = Math.round((Date.parse(dateOf(now())) - Date.parse(dateOf(kit.at))) / DAY_MS);
  const when = days < 1 ? "today" : days === 1 ? "yesterday" : `${days} days ago`;
  const taken = kit.breaks?.[breakTaken()];
  const eased = taken ? ` They allow for a break of ${taken.weeks} weeks or more.` : "";
  return part("age", { detail: `Targets were prepared ${when}, for your gym and constraints as they were then.${eased}` });
}
