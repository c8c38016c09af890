// Renders the app's screen into the document's regions, and manages the focus.

import { ClickGuard } from "./clicks.js";
import { setText } from "./elements.js";
import { board, commitTextField, dialog, findFocusableControls, getRegion, isVisible } from "./regions.js";
import { WidgetRenderer } from "./widgets.js";

/** @import { Screen } from "./types.js" */

const MAX_ANNOUNCEMENT_COUNT = 4;

export class ScreenRenderer {
  /** Whether the app receives the next key regardless of the focus. */
  isCapturingKeys = false;
  #widgets;
  #clickGuard = new ClickGuard();
  #title = "";

  /** @param {import("../frame-loop.js").FrameLoop} loop */
  constructor(loop) {
    this.#widgets = new WidgetRenderer(loop);
    const closeDialog = () => {
      commitTextField();
      loop.dispatch((page, time) => page.executeCommand(time, "close", ""));
    };
    dialog.addEventListener("close", () => dialog.open || closeDialog());
    // The second press of a double click on the button that opened the dialog hits its backdrop.
    dialog.addEventListener("mousedown", ({ target, detail }) => target === dialog && detail < 2 && closeDialog());
    const cancelRebind = () => {
      if (this.isCapturingKeys) loop.dispatch((page, time) => page.executeCommand(time, "cancel-rebind", ""));
      this.isCapturingKeys = false;
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, cancelRebind, true);
  }

  /** @param {Screen} screen */
  render(screen) {
    this.isCapturingKeys = screen.captures_input;
    this.#clickGuard.runWhenReleased(() => this.#updateDocument(screen));
  }

  /** @param {Screen} screen */
  #updateDocument(screen) {
    const focusedElement = document.activeElement;
    const focusIndex = focusedElement === board ? -1 : findFocusableControls().findIndex((control) => control === focusedElement);
    applyTheme(screen);
    if (board.ariaLabel !== screen.board_label) board.ariaLabel = screen.board_label;
    getRegion("stats").classList.toggle("drawn", screen.are_stats_drawn);
    setText(getRegion("status"), screen.status);
    for (const name of /** @type {const} */ (["header", "touch_buttons", "card", "body", "notice"])) {
      this.#widgets.renderChildren(getRegion(name.replace("_", "-")), screen[name]);
    }
    this.#renderDialog(screen);

    const hasNavigated = this.#title !== screen.title && !dialog.open;
    this.#title = screen.title;
    if (hasNavigated) getRegion("main").scrollTo(0, 0);
    // A visibility check forces a style recalculation, so skip it during play.
    if (!hasNavigated && document.activeElement === board) return;
    if (hasNavigated || !isVisible(document.activeElement) || document.activeElement === document.body) {
      const replacement = hasNavigated || focusIndex < 0 ? undefined : findFocusableControls()[focusIndex];
      (screen.board_label && !dialog.open ? board : replacement)?.focus({ preventScroll: true });
    }
  }

  /** @param {Screen} screen */
  #renderDialog({ dialog: widgets, board_label: boardLabel }) {
    this.#widgets.renderChildren(getRegion("dialog-body"), widgets);
    if (dialog.open === widgets.length > 0) return;
    // Everything outside a modal dialog is inert, so the live regions move into it.
    (dialog.open ? getRegion("main") : dialog).append(getRegion("notice"), getRegion("announcer"));
    if (dialog.open) {
      dialog.close();
      if (boardLabel) board.focus();
    } else {
      dialog.ariaLabel = widgets[0].children[0].label;
      dialog.showModal();
    }
  }

  /** @param {[name: string, value: string][]} stats */
  renderStats(stats) {
    const list = getRegion("stats");
    while (list.children.length > stats.length) list.lastElementChild?.remove();
    stats.forEach((texts, index) => {
      if (!list.children[index]) {
        list.appendChild(document.createElement("div")).append(document.createElement("dt"), document.createElement("dd"));
      }
      texts.forEach((text, column) => setText(list.children[index].children[column], text));
    });
  }

  /** @param {string} text */
  announceText(text) {
    // A screen reader announces a new node even if its text equals the previous one's.
    const announcer = getRegion("announcer");
    announcer.appendChild(document.createElement("p")).textContent = text;
    if (announcer.children.length > MAX_ANNOUNCEMENT_COUNT) announcer.firstElementChild?.remove();
  }
}

/** @param {Screen} screen */
function applyTheme(screen) {
  const root = document.documentElement;
  for (const [name, value] of Object.entries(screen.theme)) {
    if (root.style.getPropertyValue(`--${name}`) === value) continue;
    root.style.setProperty(`--${name}`, value);
    if (name === "background") document.querySelector("meta[name=theme-color]")?.setAttribute("content", value);
  }
  root.classList.toggle("reduced-motion", screen.reduced_motion);
  document.body.classList.toggle("without-board", screen.board_label === null);
  document.body.classList.toggle("with-board", screen.board_label !== null);
  if (document.body.dataset.screen !== screen.kind) document.body.dataset.screen = screen.kind;
  if (root.lang !== screen.language) root.lang = screen.language;
  if (document.title !== screen.title) document.title = screen.title;
}
