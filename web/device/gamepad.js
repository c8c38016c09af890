// Polls gamepads. A button that the game does not consume navigates the UI.

import { dialog, findDefaultButton, findFocusableControls } from "../screen/regions.js";

/** @import { FrameLoop } from "../frame-loop.js" */

/** Button indices in the standard mapping. */
const BUTTON_INDICES = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** @type {Record<string, [axis: number, sign: number] | undefined>} */
const STICK_DIRECTIONS = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };
const POLL_INTERVAL_MS = 4;
const MAX_PLAYER_COUNT = 4;

/** @param {FrameLoop} loop */
export function watchGamepads(loop) {
  /** @type {Set<string>} */
  const heldButtons = new Set();
  /** @type {number[]} for each player, the index of their gamepad, or -1; a gamepad keeps its player until it is unplugged */
  let gamepadIndices = Array(MAX_PLAYER_COUNT).fill(-1);
  let timeoutId = 0;

  const pollGamepads = () => {
    const gamepads = navigator.getGamepads();
    const unassignedIndices = [...gamepads.keys()].filter((index) => gamepads[index] && !gamepadIndices.includes(index));
    gamepadIndices = gamepadIndices.map((index) => (gamepads[index] ? index : (unassignedIndices.shift() ?? -1)));
    for (const [player, gamepadIndex] of gamepadIndices.entries()) {
      for (const [name, index] of Object.entries(BUTTON_INDICES)) {
        const [gamepad, key, [axis, sign] = [0, 0]] = [gamepads[gamepadIndex], `${player} ${name}`, STICK_DIRECTIONS[name]];
        // Hysteresis: the release threshold is lower than the press threshold.
        const isDeflected = (gamepad?.axes[axis] ?? 0) * sign > (heldButtons.has(key) ? 0.4 : 0.6);
        const isDown = isDeflected || gamepad?.buttons[index]?.pressed === true;
        if (isDown === heldButtons.has(key)) continue;
        heldButtons[isDown ? "add" : "delete"](key);
        const isConsumed = loop.dispatch((page, time) => page.handleGamepadButton(time, player, name, isDown));
        if (isDown && !isConsumed) navigateControls(name, loop);
      }
    }
    timeoutId = gamepads.some(Boolean) ? setTimeout(pollGamepads, POLL_INTERVAL_MS) : 0;
  };
  addEventListener("gamepadconnected", () => timeoutId || pollGamepads());
}

/**
 * @param {string} button
 * @param {FrameLoop} loop
 */
function navigateControls(button, loop) {
  if (button === "b") return loop.dispatch((page, time) => page.executeCommand(time, dialog.open ? "close" : "home", ""));
  if (!STICK_DIRECTIONS[button] && button !== "a") return;
  const controls = findFocusableControls();
  const focusedControl = controls.find((control) => control === document.activeElement);
  const step = button === "left" || button === "up" ? -1 : 1;
  if (!focusedControl) return (findDefaultButton() ?? controls[0])?.focus({ focusVisible: true });
  if (button === "a") return focusedControl.click();
  if (STICK_DIRECTIONS[button]?.[0] === 0 && stepValue(focusedControl, step)) return;
  controls.at((controls.indexOf(focusedControl) + step) % controls.length)?.focus({ focusVisible: true });
}

/**
 * Moves a slider or a select by `step`. Returns false for any other `control`.
 * @param {HTMLElement} control
 * @param {number} step
 */
function stepValue(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    return control.dispatchEvent(new Event("change"));
  }
  if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(step);
    return control.dispatchEvent(new Event("input"));
  }
  return false;
}
