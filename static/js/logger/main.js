// The live workout. The server draws it and decides everything; these scripts show a tap before it answers.
import { connected } from "../core/events.js";
import { onPage } from "../core/page.js";
import { clearToasts } from "../core/toast.js";
import { onQueue } from "../offline/queue.js";
import { guardDoubleTaps } from "../shared/double-tap.js";
import { TICK_MS } from "../shared/rest-timer.js";
import { board, readBoard } from "./board.js";
import { setClock } from "./clock.js";
import { drawMicrophone } from "./dictate.js";
import { drawDock } from "./dock.js";
import { one } from "./dom.js";
import { drawList } from "./draw.js";
import "./panels.js";
import { drawOrder } from "./reorder.js";
import { drawSound, stayAwake } from "./signal.js";
import { tick } from "./timers.js";
import { rescueNote, rescueTyping, tellNews } from "./updates.js";

const DOUBLE_TAP_MS = 400;

// The list, toasts and scrolling all stay clear of the dock, whose height varies.
const dockSize = new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--dock-height", `${target.getBoundingClientRect().height}px`);
});

function draw() {
  const shown = readBoard();
  if (!shown) return;
  drawList(shown);
  drawOrder();
  drawDock();
  tick();
}

let questionShown = false;

/** Brings a quick entry's question into view, once: a live update must not pull the page back to it. */
function showQuestion() {
  const question = document.querySelector("#quick-query, #quick-choices");
  if (question && !questionShown) {
    clearToasts();
    question.scrollIntoView({ block: "nearest" });
  }
  questionShown = Boolean(question);
}

addEventListener("submit", () => (questionShown = false));
guardDoubleTaps("[data-log-set], #log-next, #editor-save, #editor-remove, #query-yes, #hold-stop", DOUBLE_TAP_MS);
onQueue(draw);
onPage(() => {
  draw();
  stayAwake();
  tellNews();
  rescueNote();
  if (!board) return;
  rescueTyping();
  drawDock();
  drawSound();
  drawMicrophone();
  dockSize.observe(one("#dock"));
  showQuestion();
});
document.addEventListener("rerack:connection", () => connected && setClock());
setClock();
setInterval(tick, TICK_MS);
