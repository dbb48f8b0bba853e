// What the plan builder gains from a script: dragging exercises into order, a search that
// clears for the next pick, and only the fields that the chosen rule uses.
import { hold, onPage } from "./core/page.js";
import { guardDoubleTaps } from "./shared/double-tap.js";
import { allowReordering } from "./shared/reorder.js";

const DOUBLE_TAP_MS = 500;

/**
 * @param {HTMLElement} row
 * @param {number} index
 */
function moveTo(row, index) {
  const field = row.querySelector("[data-plan-drop] [name=to]");
  if (!(field instanceof HTMLInputElement)) return;
  field.value = String(index);
  field.form?.requestSubmit();
}

/** @param {SubmitEvent} event */
function clearSearch({ target }) {
  const query = document.getElementById("pick-query");
  if (target instanceof Element && target.id === "pick" && query instanceof HTMLInputElement) query.value = query.defaultValue = "";
}

function showRuleFields() {
  const policy = document.querySelector("#rule select");
  if (!(policy instanceof HTMLSelectElement)) return;
  for (const part of document.querySelectorAll("#slot-form [data-for]")) {
    const unused = !part.matches(`[data-for~="${policy.value || "automatic"}"]`);
    part.toggleAttribute("hidden", unused);
    if (part instanceof HTMLFieldSetElement) part.disabled = unused;
  }
}

// By the second tap, the button may already be the next day's.
guardDoubleTaps("[data-skip-day]", DOUBLE_TAP_MS);
onPage(showRuleFields);
document.addEventListener("change", showRuleFields);
document.addEventListener("submit", clearSearch);
allowReordering({ grip: "[data-plan-grip]", items: (grip) => [...(grip.closest(".plan-slots")?.querySelectorAll("li") ?? [])], move: moveTo, hold });
