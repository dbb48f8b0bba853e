/** @import { DisplayMode, HostContext, ToolResult } from "./types" */
import { notify, on, request } from "./bridge.js";

/** The app's tokens that give way to the host's. The accent stays Rerack's. */
const HOST_TOKENS = {
  "--surface": "--color-background-primary",
  "--sunken": "--color-background-secondary",
  "--text": "--color-text-primary",
  "--muted": "--color-text-secondary",
  "--line": "--color-border-tertiary",
  "--font": "--font-sans",
};

const root = document.documentElement;
/** @type {HostContext} */
const context = {};
let redraw = () => {};

export const displayMode = () => context.displayMode ?? "inline";

/** @param {DisplayMode} mode */
export const offers = (mode) => context.availableDisplayModes?.includes(mode) ?? false;

/** @param {HostContext} changed */
function follow(changed) {
  Object.assign(context, changed);
  root.dataset.theme = context.theme ?? "";
  root.dataset.mode = displayMode();
  for (const [ours, theirs] of Object.entries(HOST_TOKENS)) root.style.setProperty(ours, context.styles?.variables?.[theirs] ?? "");
  const insets = ["top", "right", "bottom", "left"].map((side) => `${context.safeAreaInsets?.[side] ?? 0}px`);
  root.style.setProperty("--insets", insets.join(" "));
  redraw();
}

/**
 * The mode that the host grants is the truth, whatever was asked for.
 * @param {DisplayMode} mode
 */
export async function askForMode(mode) {
  const granted = await request("ui/request-display-mode", { mode }).catch(() => null);
  if (granted?.mode) follow({ displayMode: granted.mode });
}

/**
 * Greets the host. `begin` gets the result of the call that the card belongs to.
 * @param {DisplayMode[]} modes
 * @param {() => void} draw
 * @param {(result: ToolResult) => void} begin
 */
export async function connect(modes, draw, begin) {
  redraw = draw;
  on("ui/notifications/host-context-changed", follow);
  on("ui/notifications/tool-result", begin);
  on("ui/notifications/tool-cancelled", () => begin({}));
  draw();
  const { hostContext } = await request("ui/initialize", {
    protocolVersion: "2026-01-26",
    appInfo: { name: "rerack", version: "1" },
    appCapabilities: { availableDisplayModes: modes },
  });
  follow(hostContext ?? {});
  notify("ui/notifications/initialized", {});
  new ResizeObserver(() => {
    notify("ui/notifications/size-changed", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  }).observe(document.body, { box: "border-box" });
}
