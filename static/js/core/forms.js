import { deliver, obstacle } from "./hooks.js";
import { randomId } from "./id.js";
import { dismiss } from "./overlays.js";
import { fetchPage, isPage, navigation, show, visit } from "./page.js";
import { clearToasts, element, toast } from "./toast.js";

const TYPING_PAUSE_MS = 120;
const UPLOAD_TIMEOUT_MS = 300_000;
const NO_ANSWER = "Rerack did not answer. What you entered is still here: check your connection and try again.";

let typingTimer = 0;

/**
 * What each form last sent without hearing back, so that sending it again reuses its key.
 * @type {WeakMap<HTMLFormElement, {content: string, key: string}>}
 */
const unanswered = new WeakMap();

/**
 * The names of the fields edited while each form was on its way.
 * @type {WeakMap<HTMLFormElement, Set<string>>}
 */
const editedInFlight = new WeakMap();

/** @type {WeakSet<HTMLFormElement>} those whose refusal is a question */
const queried = new WeakSet();

/**
 * Says why a form was refused: inside it when it has fields, else in a toast.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function showRefusal(form, message) {
  clearRefusal(form);
  if (!form.offsetParent || !form.querySelector(".field")) {
    dismiss(form);
    toast(message, { tone: "danger" });
    return;
  }
  const notice = element("p", "notice tone-danger", message);
  Object.assign(notice, { id: `refusal-${randomId()}`, role: "alert" });
  notice.dataset.client = "refusal";
  clearToasts();
  form.prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * Turns a form's refusal into a question with a yes, which lapses when the form is edited.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function offerYes(form, submitter) {
  const notice = form.querySelector("[data-client=refusal]");
  if (!notice) return;
  notice.className = "notice tone-warn question";
  notice.append(Object.assign(element("button", "btn", "Yes, save it"), { type: "button", onclick: () => post(form, submitter, true) }));
  notice.scrollIntoView({ block: "nearest" });
  form.addEventListener("input", () => notice.remove(), { once: true });
}

/** @param {HTMLFormElement} form */
export function clearRefusal(form) {
  form.querySelector("[data-client=refusal]")?.remove();
}

/** @param {FormData} data */
export function urlEncoded(data) {
  return new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
}

/**
 * Reads attributes, because a control named "action" or "method" hides the form's property.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {HTMLElement | null} [submitter]
 */
function setting(form, name, submitter) {
  return submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @param {boolean} sure
 * @returns {RequestInit}
 */
function request(form, submitter, sure) {
  const data = new FormData(form, submitter);
  if (sure) data.set("sure", "yes");
  if (setting(form, "enctype", submitter) === "multipart/form-data") {
    return { method: "POST", body: data, signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
  }
  const body = urlEncoded(data);
  const content = `${setting(form, "action", submitter)}?${body}`;
  const last = unanswered.get(form);
  const key = last?.content === content ? last.key : randomId();
  unanswered.set(form, { content, key });
  return { method: "POST", body, headers: { "Idempotency-Key": key } };
}

/**
 * Sends a form and shows the answer. Returns why it was refused, or "".
 * @param {HTMLFormElement} form
 * @param {string} action
 * @param {RequestInit} init
 */
function send(form, action, init) {
  return navigation(async (current) => {
    const { response, next } = await fetchPage(action, init);
    // After a proxy's error, or a failure past the redirect, the write may have been stored.
    if (response.ok || (response.status < 500 && !response.redirected)) unanswered.delete(form);
    const refusal = next.querySelector("[data-error]");
    if (response.status === 422 && next.querySelector("button[name=sure]")) queried.add(form);
    if (refusal && !response.ok) return refusal.textContent;
    if (!isPage(next)) return `Rerack could not take that (error ${response.status}). Try again in a moment.`;

    clearRefusal(form);
    if (response.ok && !form.matches("[data-stay]")) dismiss(form);
    form.closest(".toast")?.remove();
    // An answer that is not a redirect has no address, so a refresh would wipe it.
    if (!response.redirected) delete next.body.dataset.revision;
    const url = response.redirected ? response.url : location.href;
    await show(next, { url, sent: form, editedSince: editedInFlight.get(form) }, current);
    return "";
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
async function post(form, submitter, sure = false) {
  if (form.ariaBusy) return;
  clearTimeout(typingTimer); // A search that was about to run would overtake the answer.
  const action = setting(form, "action", submitter) || location.href;
  const init = request(form, submitter, sure);
  const editedSince = new Set();
  editedInFlight.set(form, editedSince);
  form.ariaBusy = "true";
  let answered = false;
  const attempt = async (/** @type {AbortSignal=} */ signal) => {
    const answer = (await obstacle()) || (await send(form, action, signal ? { ...init, signal } : init));
    answered = true;
    return answer;
  };
  const { body } = init;
  const refusal = await (body instanceof URLSearchParams ? deliver(new URL(action, location.href), body, attempt) : attempt(undefined)).catch(() => NO_ANSWER);
  form.ariaBusy = null;
  if (refusal) showRefusal(form, refusal);
  if (!refusal && !answered) {
    unanswered.delete(form);
    clearRefusal(form);
    dismiss(form);
  }
  if (queried.delete(form)) offerYes(form, submitter);
  if (editedSince.size && form.matches("[data-autosubmit]")) form.requestSubmit();
}

/**
 * Posts fields as a form would, for a gesture that has none.
 * @param {string} action
 * @param {Record<string, string>} fields
 */
export function postFields(action, fields) {
  const form = Object.assign(document.createElement("form"), { action });
  for (const [name, value] of Object.entries(fields)) form.append(Object.assign(document.createElement("input"), { name, value }));
  return post(form, null);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
function search(form, submitter) {
  clearTimeout(typingTimer);
  const url = new URL(setting(form, "action", submitter), location.href);
  url.search = String(urlEncoded(new FormData(form, submitter)));
  visit(url.href, { replace: true }).catch(() => showRefusal(form, NO_ANSWER));
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.matches("[data-native]")) return;
  if (setting(form, "method", submitter).toLowerCase() === "post") {
    event.preventDefault();
    post(form, submitter);
  } else if (form.matches("[data-instant]")) {
    event.preventDefault();
    search(form, submitter);
  }
}

/** @param {Event} event */
function onEdit({ target, type }) {
  const { form, name } = /** @type {HTMLInputElement} */ (target);
  if (!form) return;
  if (form.ariaBusy) editedInFlight.get(form)?.add(name);
  if (type === "change" && form.matches("[data-autosubmit]")) form.requestSubmit();
  if (type === "input" && form.matches("[data-instant]")) {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(search, TYPING_PAUSE_MS, form);
  }
}

/** Sends forms without leaving the page. They all work without this too. */
export function enhanceForms() {
  addEventListener("submit", onSubmit);
  addEventListener("input", onEdit);
  addEventListener("change", onEdit);
}
