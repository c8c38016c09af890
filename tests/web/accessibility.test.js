// Accessibility of every screen: axe-core, target sizes, and keyboard and gamepad navigation.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { connectGamepads } from "../support/gamepads.js";
import { visitEveryScreen } from "../support/screens.js";
import { DESKTOP, PHONE, findWidget, getRoute, getStat, openPage, pressKeys } from "../support/suite.js";

async function assertAccessible(page, name) {
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id} ${node.html.slice(0, 120)}`)), []);
  const invalidControls = await page.evaluate(() => {
    const controls = [...document.querySelectorAll("button, label, summary")].filter((control) => control.checkVisibility());
    const undersized = controls.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
    const overflowing = [...controls, document.getElementById("board")].filter((element) => element.getBoundingClientRect().right > innerWidth + 1);
    return [...undersized, ...overflowing].map((element) => element.dataset.id ?? element.outerHTML.slice(0, 80));
  });
  assert.deepEqual(invalidControls, [], `${name}: undersized or overflowing the viewport`);
}

for (const [name, options] of [
  ["a phone, light, in Russian", { ...PHONE, locale: "ru-RU" }],
  ["a desktop, dark, in Chinese", { ...DESKTOP, colorScheme: "dark", locale: "zh-CN" }],
  ["a phone in landscape, in high contrast", { ...PHONE, viewport: { width: 844, height: 390 }, contrast: "more" }],
]) {
  test(`axe-core reports no violation, and targets are at least 44 px, on ${name}`, async () => {
    const page = await openPage("", { ...options, reducedMotion: "reduce" });
    assert.equal(await page.getAttribute("html", "lang"), options.locale?.slice(0, 2) ?? "en");
    await page.evaluate(axe.source);
    await visitEveryScreen(page, (screenName) => assertAccessible(page, screenName));
  });
}

test("the keyboard alone starts a game, changes the language and rebinds a key", async () => {
  const page = await openPage("");
  const tabTo = async (selector) => {
    for (let tabCount = 0; !(await page.evaluate((target) => document.activeElement.closest(target), selector)); tabCount++) {
      assert.ok(tabCount < 120, `${selector} is not reachable with Tab`);
      await page.keyboard.press("Tab");
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
  };
  await tabTo('[data-id="easy:maze"]');
  await pressKeys(page, "Enter");
  await pressKeys(page, "Enter");
  assert.equal(await findWidget(page, "got-it").count(), 0);

  await tabTo('[data-id="settings"]');
  await pressKeys(page, "Enter");
  await tabTo("summary");
  await pressKeys(page, "Enter");
  await tabTo('[data-id="bind:new"]');
  await pressKeys(page, "Enter");
  await pressKeys(page, "KeyG");
  await tabTo("details:last-child summary");
  await pressKeys(page, "Enter");
  await tabTo('[data-id="set:app:language"]');
  await pressKeys(page, "End");
  await page.getByRole("heading", { name: "Настройки" }).waitFor();
  assert.equal(await page.title(), "Лабиринт · Quadrille");
  await pressKeys(page, "Escape");

  const before = await getRoute(page);
  await pressKeys(page, "KeyR");
  assert.equal(await getRoute(page), before);
  await pressKeys(page, "KeyG");
  assert.notEqual(await getRoute(page), before);
});

test("a gamepad navigates the home screen and then plays", async () => {
  const page = await openPage("");
  const gamepads = await connectGamepads(page, [1]);
  for (let pressCount = 0; !(await page.evaluate(() => document.activeElement.matches('[data-id="open:maze"]'))); pressCount++) {
    assert.ok(pressCount < 20, "the maze is not reachable with the D-pad");
    await gamepads.pressButton(1, "down");
  }
  for (const button of ["a", "right", "down", "left", "up"]) await gamepads.pressButton(1, button);
  assert.notEqual(await getStat(page, "Steps"), "0");
});

test("an idle board renders no frames", async () => {
  const page = await openPage("maze?size=20x20&theme=reef&seed=1");
  await page.waitForLoadState("networkidle");
  const frameCount = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    let count = 0;
    window.requestAnimationFrame = CanvasRenderingContext2D.prototype.clearRect = () => ++count;
    await new Promise((resolve) => setTimeout(resolve, 1200));
    return count;
  });
  assert.equal(frameCount, 0);
});
