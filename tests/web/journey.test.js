// The journey and challenge links, from an empty profile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, findWidget, getRoute, openPage, pressKeys, reloadApp, setRoute, site, waitForOutcome } from "../support/suite.js";

const KEYS = { Up: "ArrowUp", Left: "ArrowLeft", Down: "ArrowDown", Right: "ArrowRight" };

/** Solves the open maze of square cells by following its hints. */
async function followHints(page) {
  for (let pressCount = 0; ; pressCount++) {
    await pressKeys(page, "h");
    const direction = /: (Up|Left|Down|Right)\./.exec(await page.locator("#status").textContent())?.[1];
    if (!direction) return waitForOutcome(page);
    assert.ok(pressCount < 150, "the hints do not lead to the goal");
    await pressKeys(page, KEYS[direction]);
  }
}

test("a first visit plays after one tap, and a finished stage stays finished after a reload", async () => {
  const page = await openPage("", PHONE);
  await findWidget(page, "next-stage").tap();
  await page.waitForURL(/#journey\?stage=1$/);
  await followHints(page);
  assert.match(await page.locator("#card").innerText(), /Finished[^]*With help/);
  const [board, card] = await Promise.all(["#board", "#card"].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(board.y + board.height <= card.y + 1, "the result card covers the board");

  await setRoute(page, "");
  await reloadApp(page);
  await findWidget(page, "next-stage").tap();
  await page.waitForURL(/#journey\?stage=2$/);
});

test("the keyboard opens a stage from the map, and Back returns to the map", async () => {
  const page = await openPage("journey");
  await pressKeys(page, "Enter");
  assert.equal(await getRoute(page), "journey?stage=1");
  await page.goBack();
  await findWidget(page, "next-world").waitFor();
});

test("a shared result is raced on another device", async () => {
  const sender = await openPage("slide?size=2x2&seed=1", { ...PHONE, initScript: () => (navigator.share = async (data) => (window.shared = data)) });
  const solve = async (page) => {
    for (let cycle = 0; cycle < 4; cycle++) await pressKeys(page, "ArrowUp ArrowLeft ArrowDown ArrowRight");
    await waitForOutcome(page);
  };
  await solve(sender);
  // The share sheet is for a player who uses touch, and this one has only pressed keys so far.
  await sender.locator("#board").tap();
  await findWidget(sender, "share").tap();
  const { url } = await (await sender.waitForFunction(() => window.shared)).jsonValue();
  assert.ok(url.startsWith(site.host.url) && url.length < 2000, url);

  const receiver = await openPage(url.split("#")[1]);
  await solve(receiver);
  assert.match(await receiver.locator("#card").textContent(), /ghost/);
});
