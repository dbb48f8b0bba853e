const SHOWN_MS = 5000;
const SHOWN_WITH_ACTION_MS = 10_000;

/**
 * Shows a passing message in place of the last one.
 * @param {string} text
 * @param {{tone?: string, button?: string, action?: () => void}} [options]
 */
export function toast(text, { tone = "neutral", button, action } = {}) {
  const box = element("div", `toast tone-${tone}`);
  box.append(element("p", "grow", text));
  if (button && action) {
    box.appendChild(element("button", "btn quiet", button)).addEventListener("click", () => {
      box.remove();
      action();
    });
  }
  present(box);
}

/**
 * Takes a fetched page's toast, which the server sends only once.
 * @param {Document} next
 */
export function adoptToasts(next) {
  for (const box of next.querySelectorAll("#toasts > .toast")) present(document.adoptNode(box));
}

/** Takes away the last message, which would pass for the answer to what was just refused or queried. */
export function clearToasts() {
  document.getElementById("toasts")?.replaceChildren();
}

export function manageToasts() {
  for (const box of document.querySelectorAll("#toasts > .toast")) present(box);
}

/** @param {Element} box */
function present(box) {
  if (box.querySelector("[aria-label=Dismiss]")) return;
  const shownMs = box.querySelector("button") ? SHOWN_WITH_ACTION_MS : SHOWN_MS;
  const dismiss = box.appendChild(element("button", "btn square quiet", "✕"));
  dismiss.ariaLabel = "Dismiss";
  dismiss.addEventListener("click", () => box.remove());
  document.getElementById("toasts")?.replaceChildren(box);
  const expire = () => (box.matches(":hover, :focus-within") ? setTimeout(expire, SHOWN_MS) : box.remove());
  if (!box.matches(".tone-danger")) setTimeout(expire, shownMs);
}

/**
 * @param {string} tag
 * @param {string} className
 */
export function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}
