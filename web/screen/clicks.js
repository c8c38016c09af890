// Makes a click act on the control that the user pressed, once, with the text that they have typed.

import { Page } from "../wasm/page.js";
import { commitTextField } from "./regions.js";

/** The controls that act on `click`, which fires only if the press and the release hit the same element. */
const CLICKABLE_SELECTOR = "button:not(.touch-button), summary, .toggle";
/** A touch fires `click` shortly after `pointerup`. */
const CLICK_TIMEOUT_MS = 100;
/** Two taps further apart than this many CSS pixels were aimed at different controls. */
const DOUBLE_CLICK_RADIUS = 16;

/** @param {Event} event */
const findClickable = ({ target }) => (target instanceof Element ? target.closest(CLICKABLE_SELECTOR) : null);

export class ClickGuard {
  #isPressed = false;
  #timeoutId = 0;
  /** @type {(() => void) | undefined} */
  #deferredUpdate;
  /** @type {{ control: Element | null, x: number, y: number }} */
  #lastClick = { control: null, x: 0, y: 0 };

  constructor() {
    addEventListener("pointerdown", (event) => this.#startPress(event), true);
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => this.#endPress(CLICK_TIMEOUT_MS), true);
    addEventListener("blur", () => this.#endPress(0));
    addEventListener("click", (event) => this.#filterClick(event), true);
  }

  /**
   * Runs `update`, which may move controls, unless one is pressed. The latest deferred update runs after the click.
   * @param {() => void} update
   */
  runWhenReleased(update) {
    this.#deferredUpdate = this.#isPressed ? update : undefined;
    if (!this.#isPressed) update();
  }

  /** @param {PointerEvent} event */
  #startPress(event) {
    if (event.button !== 0 || !findClickable(event)) return;
    clearTimeout(this.#timeoutId);
    this.#isPressed = true;
  }

  /** @param {number} delay in milliseconds */
  #endPress(delay) {
    if (!this.#isPressed) return;
    clearTimeout(this.#timeoutId);
    this.#timeoutId = setTimeout(() => {
      this.#isPressed = false;
      if (this.#deferredUpdate) this.runWhenReleased(this.#deferredUpdate);
    }, delay);
  }

  /**
   * Cancels the second click of a double click if it would repeat an export, or hit a control that the first revealed.
   * @param {MouseEvent} event
   */
  #filterClick(event) {
    this.#endPress(0);
    const control = findClickable(event);
    if (!control) return;
    // Safari leaves the focus in a text field when a button is clicked.
    commitTextField();
    const previous = this.#lastClick;
    const isRepeat = event.detail > 1 && Math.hypot(event.x - previous.x, event.y - previous.y) <= DOUBLE_CLICK_RADIUS;
    if (isRepeat && (control !== previous.control || Page.isExport(control.getAttribute("data-id") ?? ""))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.#lastClick = { control, x: event.x, y: event.y };
    }
  }
}
