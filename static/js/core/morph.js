import { Idiomorph } from "../vendor/idiomorph.js";

const BROWSER_STATE = ["aria-busy", "open"];

/**
 * A form that was sent takes the server's values again, but for the fields edited since.
 * @typedef {{sent?: HTMLFormElement, editedSince?: Set<string>}} Sent
 */

/**
 * Makes the body match another document's, keeping what the person is in the middle of.
 * @param {Document} next
 * @param {{samePage: boolean} & Sent} options
 */
export function morph(next, { samePage, ...sent }) {
  /** @type {(node: Node, incoming: Node) => boolean} */
  const leaveAlone = (node, incoming) => {
    if (!(node instanceof HTMLElement && incoming instanceof HTMLElement)) return false;
    if (node.matches("[data-keep], [data-staged]")) return node.id === incoming.id;
    return samePage && node.matches("input, select, textarea") && isBeingEdited(node, incoming, sent);
  };
  if (!samePage) closeOverlays();
  // Chromium's tab crashes if a list of suggestions moves and its focused field is then removed.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.list && (sent.sent?.contains(field) || !next.getElementById(field.id))) field.blur();
  Idiomorph.morph(document.body, next.body, {
    callbacks: {
      beforeNodeMorphed: (node, incoming) => !leaveAlone(node, incoming),
      beforeNodeRemoved: (node) => !(samePage && node instanceof Element && node.matches("[data-client]")),
      beforeAttributeUpdated: (name) => !(samePage && BROWSER_STATE.includes(name)),
    },
  });
  document.title = next.title;
}

function closeOverlays() {
  for (const open of document.querySelectorAll(":popover-open")) {
    if (open instanceof HTMLElement && !open.querySelector("[data-staged]")) open.hidePopover();
  }
}

/**
 * @param {Element} control
 * @param {Element} incoming
 * @param {Sent} options
 */
function isBeingEdited(control, incoming, { sent, editedSince }) {
  if (!sameControl(control, incoming) || stateOf(control) === stateOf(incoming)) return false;
  if (sent?.contains(control)) return Boolean(editedSince?.has(control.getAttribute("name") ?? ""));
  return stateOf(control) !== stateOf(control, true) || control.matches("[data-instant] input:focus");
}

/**
 * What a control holds now, or held when it was drawn. A radio speaks for its group.
 * @param {Element} control
 */
function stateOf(control, initial = false) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options];
    return initial ? (options.findLast((option) => option.defaultSelected) ?? options[0])?.value : control.value;
  }
  if (control instanceof HTMLInputElement && control.matches("[type=checkbox], [type=radio]")) {
    const group = control.type === "radio" && control.form?.elements.namedItem(control.name);
    const boxes = group instanceof RadioNodeList ? [...group] : [control];
    return boxes.find((box) => (initial ? box.defaultChecked : box.checked))?.value;
  }
  if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) return undefined;
  return initial ? control.defaultValue : control.value;
}

/**
 * Elements with no id are paired by position, which may pair two different controls.
 * @param {Element} control
 * @param {Element} incoming
 */
function sameControl(control, incoming) {
  const identity = control.matches("[type=checkbox], [type=radio]") ? ["name", "value"] : ["name"];
  return identity.every((name) => control.getAttribute(name) === incoming.getAttribute(name));
}
