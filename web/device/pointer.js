// Reports the board's size, and pointer and wheel input on it, in device pixels.

import { board, getRegion } from "../screen/regions.js";
import { PointerPhase } from "../wasm/page.js";

/** The largest canvas that iOS allows. */
const MAX_CANVAS_PIXELS = 4096 * 4096;

/** @param {import("../frame-loop.js").FrameLoop} loop */
export function watchBoard(loop) {
  const container = getRegion("board-container");
  let pixelRatio = 1;
  const resizeBoard = () => {
    const bounds = container.getBoundingClientRect();
    if (bounds.width * bounds.height === 0) return;
    pixelRatio = Math.min(devicePixelRatio, Math.sqrt(MAX_CANVAS_PIXELS / (bounds.width * bounds.height)));
    const [width, height] = [Math.floor(bounds.width * pixelRatio), Math.floor(bounds.height * pixelRatio)];
    Object.assign(board.style, { width: `${width / pixelRatio}px`, height: `${height / pixelRatio}px` });
    loop.dispatch((page, time) => page.resizeBoard(time, width, height, pixelRatio));
    // Resize observers run after animation frame callbacks, so a scheduled frame would be one refresh late.
    loop.renderFrame();
  };
  new ResizeObserver(resizeBoard).observe(container);
  const watchPixelRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", resizeBoard, { once: true });
    query.addEventListener("change", watchPixelRatio, { once: true });
  };
  watchPixelRatio();

  /** @type {(event: MouseEvent) => [x: number, y: number]} */
  const getPosition = ({ clientX, clientY }) => {
    const { left, top } = board.getBoundingClientRect();
    return [(clientX - left) * pixelRatio, (clientY - top) * pixelRatio];
  };
  /** @type {(event: PointerEvent, phase: PointerPhase) => void} */
  const sendPointer = (event, phase) => {
    const isTouch = event.pointerType !== "mouse";
    loop.dispatch((page, time) => page.handlePointer(time, event.pointerId, phase, ...getPosition(event), isTouch), event);
  };
  board.addEventListener("pointerdown", (event) => {
    if (event.button > 0) return;
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    sendPointer(event, PointerPhase.Down);
  });
  // `pointerup` fires for the last button released, which need not be the primary one.
  board.addEventListener("pointerup", (event) => sendPointer(event, PointerPhase.Up));
  board.addEventListener("pointercancel", (event) => sendPointer(event, PointerPhase.Cancel));
  board.addEventListener("pointermove", (event) => {
    // A fast drag can turn a corner between two frames. Insecure origins have no `getCoalescedEvents`.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) sendPointer(move, event.buttons & 1 ? PointerPhase.Drag : PointerPhase.Hover);
  });
  // Refresh the board's label on blur, because a screen reader reads it when the focus returns.
  board.addEventListener("blur", () => document.hasFocus() && loop.dispatch((page, time) => page.setFocused(time, true)));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  /** @param {WheelEvent} event */
  const sendWheel = (event) => {
    event.preventDefault();
    // A touchpad pinch arrives as wheel events with `ctrlKey` and much smaller deltas.
    const deltaPerNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey ? 20 : 100;
    loop.dispatch((page, time) => page.handleWheel(time, ...getPosition(event), -event.deltaY / deltaPerNotch), event);
  };
  board.addEventListener("wheel", sendWheel, { passive: false });
}
