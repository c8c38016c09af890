// Simulates behaviour of other browsers and systems that desktop Chromium does not have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickWidget, findWidget, getRoute, getStat, openPage, pressKeys, reloadApp, site } from "../support/suite.js";

const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";

const captureCanvases = (page) => page.evaluate(() => [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()));

test("the URL is updated after Safari's history rate limit has passed", async () => {
  const page = await openPage(MAZE);
  await page.evaluate(() => (history.pushState = history.replaceState = () => JSON.parse("rate limit")));
  await clickWidget(page, "make:maze");
  await clickWidget(page, "new");
  await page.getByText("Seed 1", { exact: true }).waitFor({ state: "detached" });
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await page.waitForURL((url) => url.hash !== `#${MAZE}`);
  await page.getByText(`Seed ${(await getRoute(page)).split("seed=")[1]}`).waitFor();
});

test("the game continues after a browser API throws during a frame", async () => {
  const page = await openPage(MAZE);
  await page.evaluate(() => (window.AudioBuffer = () => {}));
  await pressKeys(page, "ArrowRight ArrowDown");
  assert.notEqual(await getStat(page, "Steps"), "0");
  assert.deepEqual([...new Set(site.errors.splice(0).map(({ message }) => message))], ["AudioBuffer is not a constructor"]);
});

test("each Command-Z undoes one move on a German Mac, which fires no keyup", async () => {
  const page = await openPage("slide?size=3x3&seed=1");
  const before = await getStat(page, "Moves");
  await pressKeys(page, "ArrowUp ArrowLeft ArrowDown ArrowRight ArrowUp ArrowLeft");
  const moveCount = Number(await getStat(page, "Moves"));
  assert.ok(moveCount > Number(before) + 2);
  const pressUndo = () => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyY", key: "z", metaKey: true }));
  await page.evaluate(`(${pressUndo})(), (${pressUndo})()`);
  await page.waitForTimeout(500);
  assert.equal(Number(await getStat(page, "Moves")), moveCount - 2);
});

test("a drag ends when a secondary mouse button is released last", async () => {
  const page = await openPage("maze?size=500x500&seed=1");
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  await clickWidget(page, "settings");
  assert.equal(await findWidget(page, "press:zoom-out").isDisabled(), true);
  await clickWidget(page, "close");
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const step of ["down", "up"]) for (const button of ["left", "right"]) await page.mouse[step]({ button });
  await clickWidget(page, "settings");
  assert.equal(await findWidget(page, "press:zoom-out").isDisabled(), false);
});

test("saving continues after the IndexedDB connection closes", async () => {
  const page = await openPage(MAZE, { initScript: () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.database = this;
      return transaction.apply(this, args);
    };
  } });
  await page.evaluate(() => window.database.close());
  await pressKeys(page, "ArrowRight ArrowDown");
  const steps = await getStat(page, "Steps");
  await page.locator("#stats").getByText(/0:0[2-9]|0:[1-5]\d/).waitFor();
  assert.equal(await page.locator("#notice").textContent(), "");
  await reloadApp(page);
  assert.equal(await getStat(page, "Steps"), steps);
});

for (const id of ["", MAZE]) {
  test(`${id ? "the board is" : "the cards are"} repainted after every canvas context is lost`, async () => {
    const page = await openPage(id, { initScript: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.contexts = [];
      HTMLCanvasElement.prototype.getContext = function (...args) {
        return window.contexts[window.contexts.push(getContext.apply(this, args)) - 1];
      };
    } });
    await page.waitForLoadState("networkidle");
    const before = await captureCanvases(page);
    await page.evaluate(() => window.contexts.forEach((context) => context.reset()));
    assert.notDeepEqual(await captureCanvases(page), before);
    await page.evaluate(() => document.querySelectorAll("canvas").forEach((canvas) => canvas.dispatchEvent(new Event("contextrestored"))));
    assert.ok(String(await captureCanvases(page)) === String(before));
  });
}
