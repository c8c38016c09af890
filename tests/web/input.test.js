// Which of the game, the controls and the browser receives each key and gamepad, and the date that input sees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connectGamepads } from "../support/gamepads.js";
import {
  clickWidget, expandDisclosures, findInput, findWidget, getRoute, getStat, openPage, openTab, pressKeys, site, waitForOutcome, waitForRender,
} from "../support/suite.js";

const DUEL = "duel?red=person&size=9x9&walls=0&seed=1";
const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";

async function openBindings(route) {
  const page = await openPage(route);
  await clickWidget(page, "settings");
  await expandDisclosures(page);
  return page;
}

test("game keys play, and do not change a focused select", async () => {
  const page = await openPage(MAZE);
  await clickWidget(page, "make:maze");
  for (const keys of ["ArrowRight", "KeyP", "End", "ArrowDown"]) {
    await findInput(page, "set:maze:algorithm").focus();
    await pressKeys(page, keys);
  }
  assert.equal(await getRoute(page), MAZE);
  assert.notEqual(await getStat(page, "Steps"), "0");

  await findInput(page, "set:maze:algorithm").focus();
  await pressKeys(page, "Space ArrowDown Enter");
  await page.waitForURL((url) => !url.hash.includes("backtracker"));
});

test("arrow keys play after a click on a slider that does not move it", async () => {
  const page = await openPage(MAZE);
  await clickWidget(page, "make:maze");
  const slider = findInput(page, "set:maze:tiles");
  await slider.fill(await slider.getAttribute("min"));
  await waitForRender(page);
  const route = await getRoute(page);
  await slider.click({ position: { x: 6, y: 22 }, delay: 120 });
  await pressKeys(page, "ArrowRight ArrowDown");
  assert.equal(await getRoute(page), route);
  assert.notEqual(await getStat(page, "Steps"), "0");
});

for (const key of ["Tab", "Alt"]) {
  test(`binding ${key} is rejected with a message`, async () => {
    const page = await openBindings(MAZE);
    await clickWidget(page, "bind:new");
    await pressKeys(page, key);
    assert.match(await page.locator("#notice").textContent(), new RegExp(key));
    await clickWidget(page, "close");
    await pressKeys(page, "KeyR");
    assert.notEqual(await getRoute(page), MAZE);
  });
}

test("clicking a field cancels a pending rebind", async () => {
  const page = await openBindings("blocks");
  const label = await findWidget(page, "bind:hold").textContent();
  await clickWidget(page, "bind:hold");
  await findInput(page, "set:blocks:das").click({ clickCount: 3 });
  await pressKeys(page, "9 0 Enter");
  assert.deepEqual([await findInput(page, "set:blocks:das").inputValue(), await findWidget(page, "bind:hold").textContent()], ["90", label]);
});

test("each gamepad keeps its snake when the other is unplugged and plugged in again", async () => {
  const page = await openPage(DUEL);
  const gamepads = await connectGamepads(page, [0, 1]);
  await gamepads.disconnect(0);
  await gamepads.pressButton(1, "down");
  await pressKeys(page, "KeyW");
  assert.equal(await getStat(page, "Turn"), "1");
  await gamepads.connect(2);
  await gamepads.pressButton(2, "up");
  await gamepads.pressButton(1, "right");
  assert.equal(await waitForOutcome(page), "Blue wins! Red hit a wall.");
});

test("Today changes at local midnight in a tab that stays open", async () => {
  const context = await site.createContext({ timezoneId: "Asia/Shanghai" });
  await context.clock.setFixedTime("2027-03-04T23:59:00+08:00");
  const page = await openTab(context, "");
  await context.clock.setFixedTime("2027-03-05T00:00:05+08:00");
  await clickWidget(page, "daily:maze");
  assert.match(await getRoute(page), /seed=20270305/);
});
