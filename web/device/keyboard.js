// Routes each key to the app or to the browser.

import { board, commitTextField, dialog, findDefaultButton, isTextField, isVisible } from "../screen/regions.js";

/** The keys that change the value of a focused slider or select. */
const NAVIGATION_KEYS = /^(Arrow|Page|Home|End)/;

/**
 * @param {import("../frame-loop.js").FrameLoop} loop
 * @param {{ isCapturingKeys: boolean }} screen
 */
export function watchKeyboard(loop, screen) {
  /** @type {Map<string, Set<string>>} for each held key's `code`, the names it was sent under, with and without Control */
  const heldKeys = new Map();
  /** @type {(event: KeyboardEvent, name: string, isDown: boolean) => boolean} */
  const sendKey = (event, name, isDown) => loop.dispatch((page, time) => page.handleKey(time, name, isDown), event);

  addEventListener("keydown", (event) => {
    if (!screen.isCapturingKeys && isBrowserKey(event)) return;
    const name = getKeyName(event);
    if (name === "Escape") commitTextField();
    // A stray key must not change a closed select beside the board, which would restart the game. Space opens it.
    if (event.target instanceof HTMLSelectElement && isVisible(board) && (NAVIGATION_KEYS.test(name) || (event.key.length === 1 && name === event.code))) {
      event.preventDefault();
      board.focus();
    }
    heldKeys.set(event.code, (heldKeys.get(event.code) ?? new Set()).add(name));
    if (event.repeat && name === "Escape") return;
    const defaultButton = name === "Enter" && !screen.isCapturingKeys ? findDefaultButton() : null;
    defaultButton?.click();
    if (defaultButton || sendKey(event, name, true)) event.preventDefault();
    // macOS fires no keyup while Command is held.
    if (event.metaKey && name.startsWith("Ctrl+")) sendKey(event, name, false);
  });
  addEventListener("keyup", (event) => {
    for (const name of heldKeys.get(event.code) ?? []) sendKey(event, name, false);
    heldKeys.delete(event.code);
  });
  addEventListener("keydown", ({ code }) => board.classList.toggle("tabbed", code === "Tab"), true);
  addEventListener("pointerdown", () => board.classList.remove("tabbed"));
}

/**
 * Names a game key by its physical position, and a shortcut by its Latin letter in the current layout.
 * @param {KeyboardEvent} event
 */
function getKeyName({ code, key, ctrlKey, metaKey }) {
  if (!(ctrlKey || metaKey) || /^(Control|Meta)/.test(code)) return code;
  return /^[a-z]$/i.test(key) ? `Ctrl+Key${key.toUpperCase()}` : `Ctrl+${code}`;
}

/**
 * Returns whether the focused control or the browser handles this key.
 * @param {KeyboardEvent} event
 */
function isBrowserKey({ code, target, altKey, isComposing }) {
  if (code === "Escape") return isComposing;
  if (!code || code === "Tab" || altKey || dialog.open || isTextField(target)) return true;
  if (target instanceof HTMLInputElement && target.type === "range") return NAVIGATION_KEYS.test(code);
  return target instanceof Element && target.matches("button, input, select, summary") && /Space|Enter/.test(code);
}
