// Sends the import forms with a progress bar and no time limit: a large file outlasts an ordinary form's.
import { clearRefusal, showRefusal, urlEncoded } from "./core/forms.js";
import { obstacle } from "./core/hooks.js";
import { fetchPage, isPage, navigation, show } from "./core/page.js";

const SECOND_MS = 1000;
/** Only these may be larger than a table or one recording. */
const LARGE_KINDS = /\.(zip|gz|xml|json)$/i;
const NO_ANSWER = "Rerack did not answer. Check your connection and try again: nothing is ever added twice.";

/**
 * Shows a form's progress bar: the share sent, then the share read or the seconds spent on the server.
 * @param {HTMLFormElement} form
 */
function progress(form) {
  const panel = /** @type {HTMLElement} */ (form.querySelector(".import-progress"));
  const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
  const status = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
  let timer = 0;
  const work = () => {
    let seconds = 0;
    bar.removeAttribute("value");
    status.textContent = `${form.dataset.progress}…`;
    clearInterval(timer);
    timer = setInterval(() => (status.textContent = `${form.dataset.progress}… ${++seconds} s`), SECOND_MS);
  };
  /** @type {(what: string, done: number) => void} */
  const share = (what, done) => {
    clearInterval(timer);
    bar.value = done;
    status.textContent = `${what}… ${Math.floor(done * 100)}%`;
  };
  panel.hidden = false;
  work();
  return {
    /** @param {ProgressEvent} event */
    sent({ loaded, total }) {
      if (loaded >= total) work();
      else share("Sending", loaded / total);
    },
    /** @param {number} read */
    read: (read) => share(form.dataset.progress ?? "", read),
    wait: work,
    end() {
      clearInterval(timer);
      panel.hidden = true;
    },
  };
}

/**
 * A file that takes long to read is answered with lines of JSON. Returns the latest, or null for a page.
 * @param {XMLHttpRequest} request
 * @returns {{read?: number, location?: string, refusal?: string} | null}
 */
function latestLine(request) {
  if (!request.getResponseHeader("Content-Type")?.includes("ndjson")) return null;
  return JSON.parse(request.responseText.split("\n").at(-2) ?? "{}");
}

/**
 * Uses XMLHttpRequest because fetch does not report an upload's progress.
 * @param {HTMLFormElement} form
 * @param {FormData} data
 * @param {ReturnType<typeof progress>} shown
 * @returns {Promise<XMLHttpRequest>}
 */
function post(form, data, shown) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", form.action);
    request.setRequestHeader("Accept", "text/html");
    request.setRequestHeader("Rerack-Swap", "1");
    request.setRequestHeader("Rerack-Progress", "1");
    request.upload.onprogress = shown.sent;
    request.onprogress = () => {
      const read = latestLine(request)?.read;
      if (read) shown.read(read);
    };
    request.onload = () => resolve(request);
    request.onerror = reject;
    request.send(form.enctype === "multipart/form-data" ? data : urlEncoded(data));
  });
}

/**
 * Sends a form and shows the answer. Returns why it was refused, or "".
 * @param {HTMLFormElement} form
 * @param {FormData} data
 */
async function send(form, data) {
  const file = data.get("file");
  if (file instanceof File) {
    const limit = Number(LARGE_KINDS.test(file.name) ? form.dataset.archiveLimit : form.dataset.limit);
    const size = limit < 2 ** 30 ? `${limit / 2 ** 20} MB` : `${limit / 2 ** 30} GB`;
    if (file.size > limit) return `The file is larger than the limit of ${size}. Split it and import the parts one by one.`;
  }
  const shown = progress(form);
  return navigation(async (current) => {
    const request = await post(form, data, shown);
    const line = latestLine(request);
    if (line && !line.location) return line.refusal ?? NO_ANSWER;
    shown.wait();
    const url = line?.location ?? request.responseURL;
    const next = line ? (await fetchPage(url, { signal: null })).next : new DOMParser().parseFromString(request.responseText, "text/html");
    shown.end();
    const refusal = next.querySelector("[data-error]")?.textContent;
    if (refusal || !isPage(next)) return refusal || `Rerack could not take that (error ${request.status}). Try again in a moment.`;
    await show(next, { url, sent: form }, current);
    return "";
  }).finally(shown.end);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.progress) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const data = new FormData(form, event.submitter);
  clearRefusal(form);
  form.ariaBusy = "true";
  const refusal = (await obstacle()) || (await send(form, data).catch(() => NO_ANSWER));
  form.ariaBusy = null;
  if (refusal) showRefusal(form, refusal);
});
