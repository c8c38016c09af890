// Simulates gamepads in a page.

import { waitForRender } from "./page.js";

const BUTTON_INDICES = { a: 0, up: 12, down: 13, left: 14, right: 15 };

/** Connects a gamepad at each of `indices` of `navigator.getGamepads()`. */
export async function connectGamepads(page, indices) {
  await page.evaluate(() => {
    Object.assign(window, { gamepads: [null, null, null, null], pollCount: 0 });
    navigator.getGamepads = () => (window.pollCount++, window.gamepads);
  });

  /** Replaces the gamepad `index`, and waits until the page has polled it. */
  async function setGamepad(index, gamepad) {
    await page.evaluate(([slot, value]) => {
      window.gamepads[slot] = value;
      window.pollCount = 0;
      if (value) dispatchEvent(new Event("gamepadconnected"));
    }, [index, gamepad]);
    await page.waitForFunction(() => window.pollCount > 0);
    await waitForRender(page);
  }
  const createGamepad = (pressedButton) => ({
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === BUTTON_INDICES[pressedButton] })),
  });
  const connect = (index) => setGamepad(index, createGamepad());

  for (const index of indices) await connect(index);
  return {
    connect,
    disconnect: (index) => setGamepad(index, null),
    pressButton: (index, button) => setGamepad(index, createGamepad(button)).then(() => connect(index)),
  };
}
