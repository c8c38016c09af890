// The render loop. It runs only while the app requests frames.

/** @import { Page } from "./wasm/page.js" */

export class FrameLoop {
  #animationFrameId = 0;
  #timeoutId = 0;
  /** @type {(() => void)[]} */
  #deferredCallbacks = [];
  /** Called after every frame. */
  onFrame = () => {};

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Calls `handler` to pass an event to the app, and schedules a frame that shows the result.
   * @template T
   * @param {(page: Page, time: number) => T} handler
   * @param {Event} [event] supplies the timestamp, which defaults to the current time
   */
  dispatch(handler, event) {
    this.#requestFrame();
    return handler(this.page, event?.timeStamp ?? performance.now());
  }

  /** @param {() => void} callback called once, after the current frame's call into the app has returned */
  runAfterFrame(callback) {
    this.#deferredCallbacks.push(callback);
  }

  /** Renders a frame synchronously. */
  renderFrame(time = performance.now()) {
    cancelAnimationFrame(this.#animationFrameId);
    clearTimeout(this.#timeoutId);
    this.#animationFrameId = 0;
    const nextFrameTime = this.page.renderFrame(time);
    if (nextFrameTime === 0) this.#requestFrame();
    else if (nextFrameTime !== undefined) this.#timeoutId = setTimeout(() => this.renderFrame(), nextFrameTime - time + 1);
    for (const callback of this.#deferredCallbacks.splice(0)) callback();
    this.onFrame();
  }

  #requestFrame() {
    this.#animationFrameId ||= requestAnimationFrame((time) => this.renderFrame(time));
  }
}
