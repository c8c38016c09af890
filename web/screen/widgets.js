// Reconciles DOM elements with a list of widgets, and sends the widgets' commands to the app.

import { importFile } from "../device/files.js";
import { Painter } from "../paint/painter.js";
import { createElement, updateElement } from "./elements.js";
import { board, dialog } from "./regions.js";

/** @import { Widget } from "./types.js" */

export class WidgetRenderer {
  /** @type {WeakMap<Element, { key: string, json: string }>} */
  #renderedWidgets = new WeakMap();
  #loop;
  #isUsingPointer = false;
  #canvasObserver = new ResizeObserver((entries) => entries.forEach(({ target }) => this.#paintIllustration(target)));

  /** @param {import("../frame-loop.js").FrameLoop} loop */
  constructor(loop) {
    this.#loop = loop;
    addEventListener("pointerdown", () => (this.#isUsingPointer = true), true);
    addEventListener("keydown", () => (this.#isUsingPointer = false), true);
    addEventListener("contextrestored", ({ target }) => target !== board && this.#paintIllustration(/** @type {Element} */ (target)), true);
  }

  /**
   * Reuses the existing children of `parent` where possible, which preserves focus, drags and open disclosures.
   * @param {Element} parent
   * @param {Widget[]} widgets
   */
  renderChildren(parent, widgets) {
    const unusedElements = [...parent.children];
    const elements = widgets.map((widget) => {
      const key = `${widget.kind.name} ${widget.id}`;
      const index = unusedElements.findIndex((element) => this.#renderedWidgets.get(element)?.key === key);
      const element = index < 0 ? this.#createControl(widget, parent) : /** @type {HTMLElement} */ (unusedElements.splice(index, 1)[0]);
      const json = JSON.stringify(widget);
      if (this.#renderedWidgets.get(element)?.json !== json || mayHoldStaleText(element, widget)) this.#renderWidget(element, widget);
      this.#renderedWidgets.set(element, { key, json });
      return element;
    });
    for (const element of unusedElements) {
      element.querySelectorAll("canvas").forEach((canvas) => this.#canvasObserver.unobserve(canvas));
      element.remove();
    }
    elements.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Widget} widget
   */
  #renderWidget(element, widget) {
    updateElement(element, widget);
    const container = element.querySelector(":scope > .children");
    if (container) this.renderChildren(container, widget.children);
    const canvas = /** @type {HTMLCanvasElement | null} */ (element.querySelector(":scope > canvas"));
    if (!canvas || !widget.illustration) return;
    const [revision, width, height] = widget.illustration;
    if (canvas.dataset.revision === String(revision)) return;
    canvas.dataset.revision = String(revision);
    canvas.style.aspectRatio = `${width} / ${height}`;
    // A new observation fires as soon as the canvas has been laid out.
    this.#canvasObserver.unobserve(canvas);
    this.#canvasObserver.observe(canvas);
  }

  /** @param {Element} target */
  #paintIllustration(target) {
    const canvas = /** @type {HTMLCanvasElement} */ (target);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    const frame = width * height > 0 && this.#loop.page.encodeIllustration(Number(canvas.dataset.revision), width, height);
    if (frame) new Painter(canvas).paintFrame(frame);
  }

  /**
   * Creates the element of `widget`, with its event listeners.
   * @param {Widget} widget
   * @param {Element} parent
   */
  #createControl(widget, parent) {
    const element = createElement(widget, parent.id === "header");
    const { id, kind } = widget;
    const input = /** @type {HTMLInputElement} */ (element.querySelector("input, select, textarea"));
    /** @type {(event: Event, value?: string) => void} */
    const executeCommand = (event, value = "") => this.#loop.dispatch((page, time) => page.executeCommand(time, id, value), event);
    /** @type {(event: Event) => void} */
    const sendTouch = (event) => this.#loop.dispatch((page, time) => page.handleTouchButton(time, id, event.type === "pointerdown"), event);

    if (kind.name === "button") {
      element.addEventListener("click", (event) => element.ariaDisabled === "true" || executeCommand(event));
    } else if (kind.name === "touch-button") {
      element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
      for (const type of ["pointerdown", "pointerup", "pointercancel"]) element.addEventListener(type, sendTouch);
      element.addEventListener("contextmenu", (event) => event.preventDefault());
      // A keyboard or a screen reader fires `click` without pointer events.
      element.addEventListener("click", (event) => event.detail === 0 && executeCommand(event));
    } else if (kind.name === "file") {
      element.querySelector("button")?.addEventListener("click", () => input.click());
      input.addEventListener("change", () => {
        if (input.files?.[0]) importFile(this.#loop, input.files[0], id, kind.photo);
        input.value = "";
      });
    } else if (kind.name === "toggle") {
      input.addEventListener("change", (event) => executeCommand(event, input.checked ? "on" : "off"));
    } else if (input) {
      const isContinuous = kind.name === "slider" || kind.name === "color";
      input.addEventListener(isContinuous ? "input" : "change", (event) => executeCommand(event, input.value));
    }
    // Return the focus to the board after pointer input, so that game keys do not operate this control.
    if (id && kind.name !== "text-field") {
      const type = input && kind.name !== "slider" ? "change" : "click";
      element.addEventListener(type, () => this.#isUsingPointer && !dialog.open && board.focus());
    }
    return element;
  }
}

/**
 * Returns whether `element` contains an unfocused text field, whose text the app may have normalized to the previous value.
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function mayHoldStaleText(element, { kind, children }) {
  return (kind.name === "text-field" || children.length > 0) && element.querySelector(".text-input:not(:focus)") !== null;
}
